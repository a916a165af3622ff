# targets: xtensa-lx106
# flags: --text-section-literals --longcalls
# flags: --text-section-literals --no-text-section-literals
# Its relocations come first, in reverse order.
        movi a2, a
        movi a2, b
        j 1f
        .literal_position
1:      movi a2, c
        .literal .L1, d
        call0 e
        .word f
