# targets: xtensa-lx106
# Names that start with .Ln or .LM cut no piece.
        .align 4
        bne a2, a3, .LM1
        add a2, a3, a4
        add a2, a3, a4
.LM1:   xor a2, a3, a4
        bne a2, a3, .Ln2
        add a2, a3, a4
.Ln2:   xor a2, a3, a4
