# targets: xtensa-esp32
# flags: --workaround-close-loop-end
# By 12 bytes.
        loop a3, 2f
        loop a4, 1f
        xor a2, a3, a4
1:      xor a2, a3, a4
2:      ret
