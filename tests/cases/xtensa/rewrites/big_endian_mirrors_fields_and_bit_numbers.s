# targets: xtensa-fsf
# The choose rules, data and tables on a big-endian core.
        add a2, a3, a4
        nop
        ret
        mov a2, a3
        slli a2, a3, 0
        or a2, a2, a2
        or a2, a3, a3
        addi a2, a3, 0
        addi a2, a3, -1
        addi a2, a3, 16
        addmi a2, a3, 4
        addi.n a2, a3, 256
        addi a2, a3, 1000
        addi a2, a3, 40000
        movi a2, -32
        movi.n a2, 96
        movi a2, 2048
        movi a2, later
        l32i a2, a3, 60
        l32i.n a2, a3, 64
        l32i a2, a3, 1024
        l32i a2, a3, -4
        l8ui a2, a3, 256
        l16si a2, a3, 1
        s32i a2, a3, 60
        s32i.n a2, a3, 64
        srli a2, a3, 15
        srli a2, a3, 16
1:      beqi a2, 0, 1b
        bnei a2, 0, 1b
        bgei a2, 0, 1b
        blti a2, 0, 1b
        bbsi.l a2, 3, 1b
        .set later, 1
        .align 4
        .word 0x11223344, 1b
