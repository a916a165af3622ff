# targets: xtensa-lx106
# Though that would align the next target.
        .align 4
        bne a2, a3, 1f
        bne a2, a3, 2f
        xor a2, a3, a4
1:      add a2, a3, a4
2:      xor a2, a3, a4
