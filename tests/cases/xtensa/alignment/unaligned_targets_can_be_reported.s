# targets: xtensa-lx106
# flags: --warn-unaligned-targets
# The object is the same.
        .align 4
        bne a2, a3, 1f
        xor a2, a3, a4
1:      xor a2, a3, a4
