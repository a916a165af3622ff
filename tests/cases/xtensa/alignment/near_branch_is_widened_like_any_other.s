# targets: xtensa-lx106
# A narrow branch that surely reaches is borrowed for alignment.
        .align 4
        xor a2, a3, a4
        xor a2, a3, a4
        xor a2, a3, a4
        beqz a2, 1f
2:      xor a2, a3, a4
1:      bne a2, a3, 2b
