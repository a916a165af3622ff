# targets: xtensa-lx106
# flags:
# flags: --no-target-align
# flags: --no-target-align --target-align
# Only if that aligns the target fully; never by no-ops.
        .align 4
        bne a2, a3, 1f
        add a2, a3, a4
        add a2, a3, a4
1:      xor a2, a3, a4
        bne a2, a3, 2f
        xor a2, a3, a4
        xor a2, a3, a4
        xor a2, a3, a4
2:      xor a2, a3, a4
