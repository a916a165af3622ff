# targets: xtensa-esp32
# flags: --workaround-short-loops --workaround-all-short-loop
# Even if it does not branch.
        loop a3, 1f
        xor a2, a3, a4
1:      loopnez a3, 2f
        xor a2, a3, a4
2:      ret
