# targets: xtensa-lx106
        .section .literal, "axR"
        .section .literal.f, "ax", @progbits, unique, 2
        .text
        movi a2, 123456
        .section .text.f
        movi a2, 654321
