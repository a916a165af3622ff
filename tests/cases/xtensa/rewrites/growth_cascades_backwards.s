# targets: xtensa-lx106
# Each branch that grows pushes the one before out of range, a sweep at a time.
        .rept 60
        bne a2, a3, 2f + 5
        .rept 41
        xor a2, a3, a4
        .endr
2:
        .endr
        .space 8
        ret
