# targets: xtensa-lx106
# With zeros, which are never executed.
        .align 4
        bne a2, a3, 1f
        j 2f
1:      xor a2, a3, a4
2:      ret
