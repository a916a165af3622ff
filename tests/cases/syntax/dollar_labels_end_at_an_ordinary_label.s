# targets: arc xtensa-lx106
        .data
first:  .long 1$
1$:     .long 1$
.Lnot_ordinary:
        .long 1$
second: .long 1$
1$:     .long 0
