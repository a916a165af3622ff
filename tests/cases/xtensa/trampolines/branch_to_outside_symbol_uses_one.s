# targets: xtensa-lx106
# GNU as takes its address to be 0.
        nop
        .rept 11
        ret
        .endr
        nop
        beqz a2, outside
