# targets: arc xtensa-lx106
        .data
1:      .long 1b, 1f, 0f, 42f
0:      .long 0b
1:      .long 1b, 1f
42:
1:      .long 42b
