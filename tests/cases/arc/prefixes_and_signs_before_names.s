# targets: arc
        lr      %r0, [%ecr]
        sr      r1, [%(STATUS32)]
        add     % r1, +r2, (+ r3)
        mov     r0, %outside
        mov     r0, +5
