# targets: xtensa-esp32
# Empty, ended too early, or ended by a call.
        loop a3, empty
empty:  loop a3, empty
        xor a2, a3, a4
        loopnez a3, last
        call8 f
last:   ret
