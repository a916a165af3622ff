# targets: xtensa-esp32
# flags: --workaround-short-loops
# If it branches. The no-ops that an inner loop may get count for the outer.
0:      loop a3, 1f
        bne a2, a3, 0b
1:      loopnez a3, 2f
        xor a2, a3, a4
2:      loopnez a3, 4f
        loop a3, 3f
        bne a2, a3, 0b
3:
4:      ret
