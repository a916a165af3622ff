# targets: arc
        mov     r0, 1+r2
        mov     r0, @r3
