# targets: xtensa-lx106
# Each round starts from an empty gap, which shows in what is widened.
        .section .v.text, "x"
v:      .org v + 16
        s32i a0, a1, 0
        xsr a0, excsave1
        s32i a0, a1, 4
        rsr a0, epc1
        s32i a0, sp, 4
        call0 f
        call0 g
