# targets: xtensa-lx106
# Of the paddings that suit its own target, a gap takes one that suits the next.
        .align 4
        bne a2, a3, 1f
        bne a2, a3, 2f
        ret
1:      xor a2, a3, a4
2:      xor a2, a3, a4
        ret
