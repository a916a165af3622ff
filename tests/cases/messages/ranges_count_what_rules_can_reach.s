# targets: xtensa-esp32
# Each range is that of the written instruction with all its rewrites, never that of one step.
        addi a2, a2, 100000
        addmi a2, a2, -100000
        srli a2, a3, 32
        slli a2, a3, -1
        l32i.n a2, a2, 2000
        s16i a2, a3, 1
        beqi a2, 9, out
        extui a2, a3, 20, 16
        all4 b0, b1
        _movi a2, 5000
        _addi.n a2, a3, 0
        .begin no-transform
        movi a2, 5000
        .end no-transform
out:
