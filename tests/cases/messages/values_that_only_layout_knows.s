# targets: xtensa-lx106
        movi a2, far@l
start:  nop
        .balign 4
        .if . - start
        .endif
