# targets: arc xtensa-lx106
        nop
        .nops 0
        nop
        .nops
        .nops , 1
        .nops 2f - 1f, 7
        nop
        .data
1:
2:      .nops later
        .byte 1
        .set later, 0
