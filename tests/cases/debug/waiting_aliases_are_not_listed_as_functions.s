# targets: arc xtensa-lx106
# flags: -g
        .type f, @function
        .size f, 2
        .set early, f
f:      nop
        .set late, f
        .eqv lazy, f
        .weakref weak, outer
        .type weak, @function
        .size weak, 2
