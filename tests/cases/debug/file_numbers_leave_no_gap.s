# targets: arc xtensa-lx106
        .file 2 "main.c"
        .loc 2 1
        nop
