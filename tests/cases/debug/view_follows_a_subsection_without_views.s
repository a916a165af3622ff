# targets: arc xtensa-lx106
        .file 1 "main.c"
        .loc 1 1
        .loc 1 0
        .text 1
        .loc 1 2 view second
        nop
