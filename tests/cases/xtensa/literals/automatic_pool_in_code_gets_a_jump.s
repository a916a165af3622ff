# targets: xtensa-lx106
# flags: --auto-litpool-limit=100
# When no other place is near enough.
        movi a2, 100000
        .rept 4
        .space 70000
        .rept 60
        xor a2, a3, a4
        .endr
        movi a2, 200000
        .endr
