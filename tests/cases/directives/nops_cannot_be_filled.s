# targets: arc xtensa-lx106
        .nops 2f - 1f
1:      .long 0
2:
