# targets: xtensa-esp32
# The end is a loop target.
        loop a3, 1f
        xor a2, a3, a4
        xor a2, a3, a4
1:      xor a2, a3, a4
