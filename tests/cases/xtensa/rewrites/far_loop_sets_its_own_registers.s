# targets: xtensa-esp32
# Past 256 bytes.
        loop a3, 1f
        xor a2, a3, a4
        .space 300
        nop
1:      loopnez a3, 2f
        xor a2, a3, a4
        .space 300
        nop
2:      ret
