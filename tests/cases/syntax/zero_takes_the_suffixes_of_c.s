# targets: xtensa-lx106
        nop
        movi    a2, 0UL
        l32i    a2, a3, 0L
