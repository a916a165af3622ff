# targets: arc xtensa-lx106
# flags: -g
        .section .text.early, "ax"
        nop
        .text
        nop
        .file 1 "main.c"
        .loc 1 7
        nop
