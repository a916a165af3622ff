# targets: arc
        add r0, r1
        ld r0, r1
        ld r0, 4(r1)
        st [r1], r0
        lr r0, status32
        push 5
        brgt r0, r1
        j_s blink
