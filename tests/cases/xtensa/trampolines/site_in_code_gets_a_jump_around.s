# targets: xtensa-lx106
# One is reserved every 8000 pieces.
        j last
        .rept 30000
        add a2, a3, a4
        xor a2, a3, a4
        .endr
last:   ret
