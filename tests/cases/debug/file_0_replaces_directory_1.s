# targets: arc xtensa-lx106
        .file 1 "first/util.c"
        .file 0 "/work" "second/main.c"
        .loc 1 1
        nop
