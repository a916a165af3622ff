# targets: xtensa-esp32
# A branch to the end would leave the loop.
        loop a3, 1f
        xor a2, a3, a4
        beq a2, a3, 2f
1:      .space 200
2:      ret
