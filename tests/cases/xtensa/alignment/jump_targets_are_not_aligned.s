# targets: xtensa-lx106
# Only the targets of conditional branches are.
        .align 4
        j 1f
        add a2, a3, a4
        add a2, a3, a4
1:      xor a2, a3, a4
