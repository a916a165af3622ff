# targets: arc xtensa-lx106
first:  .long early + 4, early - 4
        .set early, first - 1
        .long early + 4
