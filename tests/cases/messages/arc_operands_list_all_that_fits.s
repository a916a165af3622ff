# targets: arc
        add r0, 1000, 2000
        add r0, one, other
        add 5, r1, r2
        add R0, r1, r2
        add_s r4, r5, r6
        ld_s r0, [r1, 3]
        ldd r1, [r2]
        push_s r4
        b r0
        j.d out
        add.eq r0, r1, r2
        add.eq.ne r0, r0, r2
        add.d r0, r1, r2
        brne.d r0, 100, out
out:
