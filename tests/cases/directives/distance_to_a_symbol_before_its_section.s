# targets: arc
start:  b       before
        b_s     before
        .byte   start - before, before - start
before = start - 4
