# targets: xtensa-lx106
        mov     a2, a3+1
        mov     a2, (a3)
        rsr     a2, ps+1
        rsr     a2, 229+1
