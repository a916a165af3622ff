# targets: arc
twice:  .byte 0
twice:  .byte 0
        .equiv once, 1
        .set once, 2
        .set width, height+1
        .set height, depth*2
        .set depth, width
        .set product, twice*2
        .set quotient, 1/zero
        .set zero, 0
        .balign later
        .comm shared, 4
        .set alias, shared
        .type twice, @functoin
        .size twice, nowhere
        .symver twice, plain
.data:
later = 4
