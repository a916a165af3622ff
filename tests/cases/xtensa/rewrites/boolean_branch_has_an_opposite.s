# targets: xtensa-esp32
# Out of range, each goes over a jump.
        bt b1, 1f
        bf b2, 1f
        .space 200
1:      ret
