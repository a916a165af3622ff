# targets: xtensa-lx106
# flags:
# flags: --no-target-align
# Thousands of pieces lie behind a chain that takes a sweep for each link. Branches cross both ways.
first:  beqz a2, last
        bne a2, a3, 1f
        .rept 100
        .rept 41
        xor a2, a3, a4
        .endr
        _add.n a2, a3, a4
        bne a2, a3, 2f
1:
        .rept 41
        xor a2, a3, a4
        .endr
        _add.n a2, a3, a4
        bne a2, a3, 1f
2:
        .endr
        .space 200
1:
        .rept 600
3:      bnez a2, 4f
        beqz a3, first
        xor a2, a3, a4
4:      bnez a4, 3b
        .endr
        .balign 64
last:   ret
