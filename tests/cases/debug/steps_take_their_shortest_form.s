# targets: arc xtensa-lx106
        .file 1 "steps.c"
        .set line, 1000
        .irp lines, 0, 1, 8, 9, -5, -6, 200
        .irp bytes, 0, 1, 16, 17, 18, 33, 34, 35, 200
        .set line, line + \lines
        .loc 1 line view -0
        .fill \bytes
        .endr
        .endr
        .loc 1 1 view 0
        .space 50000
        .loc 1 2 view 0
        .space 50001
        .loc 1 3 view 0
        .space 17
