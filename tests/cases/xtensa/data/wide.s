# A far branch takes a bundle, and goes over a jump only if that fails too.
        beqz a2, 1f
        beq a2, a3, 1f
        bne a2, a3, outside
        .space 2100
1:      ret
