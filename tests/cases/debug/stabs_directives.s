# targets: arc xtensa-lx106
        .file "main.c"
        .stabs "main.c", 100, 0, 2, start
start:  nop
        .stabn 68, 0, 12, 1f - start
1:      .stabd 192, 1, -1
        .stabs "", 36, 0, 0, 4
        .xstabs ".stab.index", "entry", 32, 0, 0, 0
        .xstabs ".notes", "entry", 32, 0, 0, 0
