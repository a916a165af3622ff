# targets: arc xtensa-lx106
        .file 1 "main.c"
        .loc 1 1
        nop
        .section .debug_line
        .byte 0
