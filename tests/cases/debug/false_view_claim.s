# targets: arc xtensa-lx106
        .file 1 "views.c"
        .loc 1 1 view -0
        .loc 1 2 view 0
        .loc 1 3 view 2
        .loc 1 4 view twice
        .loc 1 5 view twice
