# targets: xtensa-lx106
# flags: --text-section-literals --no-trampolines
# They name the label, the distance and the way out.
        _beqz.n a2, far
        l32r a2, far
        movi a2, 100000
        j far
        .space 270000
        .align 4
far:    movi a2, 100000
        beq a2, a3, data
        .data
data:
