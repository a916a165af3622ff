# targets: arc xtensa-lx106
        .file 1 "views.c"
        .loc 1 1 view 0
        .balign 4
        .loc 1 2 view 0
