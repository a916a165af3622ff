# targets: xtensa-lx106
        rsr a3, lcount
        wsr.lend a3
        xsr a3, WINDOWBASE
        rsr a2, ccuont
        wsr a2, prid
        rsr a2, 77
        rsr a2
        entry a1, 32
