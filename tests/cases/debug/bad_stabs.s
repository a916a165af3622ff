# targets: arc xtensa-lx106
        .stabn 68, 0, 70000, 0
        .stabn 68, 0
        .endfunc
        .func first
        .func second
        .stabn 68, 0, 1,
        .stabn 68, 0, 1, 2, 3
