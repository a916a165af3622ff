# targets: arc xtensa-lx106
        .section table, "a"
        .long 97f
        .previous 97: nop
        .pushsection other
        .attach_to_group g .byte 1
        .popsection after: nop
        .nolist .list .eject .page .nopage nop
