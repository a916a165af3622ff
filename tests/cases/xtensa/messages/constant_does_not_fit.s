# targets: xtensa-lx106
# They name what was written, the range and the way out.
        addi a2, a2, 40000
        l32i a2, a2, 2000
        s32i a2, a3, 2000
        _movi a2, 5000
        movi a2, LATER * 2
        addi a2, a2, LATER
        .set LATER, 4
