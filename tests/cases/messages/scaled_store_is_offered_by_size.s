# targets: arc
        st r0, [r1, 300]
        sth r0, [r1, 300]
        stw r0, [r1, 300]
        stb r0, [r1, 300]
        st r0, [r1, 301]
