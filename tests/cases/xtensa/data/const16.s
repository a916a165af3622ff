# Every load of a constant is a pair of const16, and there is no literal section.
        movi a2, 0x12345678
        movi a2, outside + 4
        addi a2, a3, 100000
        const16 a2, outside@h
        const16 a2, outside@l
        call8 outside
        j.l outside, a9
        loopgtz a3, 1f
        .space 300
        nop
1:      retw
