# targets: xtensa-lx106
# Its first byte gives the length to align.
        .align 4
        bne a2, a3, 1f
        add a2, a3, a4
        add a2, a3, a4
1:      .byte 0x0d, 0
        .align 4
        bne a2, a3, 2f
        add a2, a3, a4
        add a2, a3, a4
2:      .byte 0x0f, 0
