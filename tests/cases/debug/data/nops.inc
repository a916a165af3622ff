        nop
        twice
