# targets: xtensa-lx106
# An island site follows it, and no scan looks past one.
        .rept 12
        .align 4
        bne a2, a3, 1f
        j 1f
1:      xor a2, a3, a4
        .endr
