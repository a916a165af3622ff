# targets: xtensa-lx106
# flags:
# flags: --no-target-align
# It widens past 67 bytes, and inverts past 2051.
        beqz a2, 1f
        beqz a2, 2f
        bnez a2, 3f
        _j 1f
1:      .space 100
2:      .space 2100
3:      beqz a2, 2b
        bnez a2, 3b
