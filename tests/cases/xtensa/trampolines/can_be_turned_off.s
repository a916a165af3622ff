# targets: xtensa-lx106
# flags: --no-trampolines
# flags: --no-trampolines --trampolines
# Then no site stops alignment.
        .rept 12
        .align 4
        bne a2, a3, 1f
        j 1f
1:      xor a2, a3, a4
        .endr
