# targets: arc xtensa-lx106
        .section .rodata.strings, "aMS", @progbits, 1
        .section .tbss.x
        .section .init_array.5
        .section .note.mine, "a"
        .section plain
        .section "with space", "awe", @nobits
        .section numbered, "0x10000002", @0x70000005
        .section .text.f, "axG", @progbits, f, comdat
f:      .long f, outside
        .section .data.f, "aw?"
        .section .text.f, "axG", @progbits, unnamed
        .section .text, "ax", @progbits, unique, 1
        .byte 1
        .section .text, "axR"
        .section ordered, "ao", @progbits, f
        .section bound, "ad", @progbits, 3
        .section late, "a"
        .attach_to_group f2
