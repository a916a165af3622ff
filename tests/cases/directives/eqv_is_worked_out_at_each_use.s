# targets: arc xtensa-lx106
        .data
        .set a, 1
        .eqv twice, a*2
        .eqv here, .
        .long twice, here
        .set a, 5
        .long twice, here
        .if twice == 10
        .byte 1
        .endif
