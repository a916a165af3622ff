# targets: xtensa-esp32
        add a1, a2, a17
        mula.dd.ll m2, m3
