# targets: xtensa-lx106
# A second label leaves the mark on an empty piece, so no record has it.
        .align 4
        bne a2, a3, .L3
        add a2, a3, a4
        add a2, a3, a4
.L3:
.LVL7:  xor a2, a3, a4
