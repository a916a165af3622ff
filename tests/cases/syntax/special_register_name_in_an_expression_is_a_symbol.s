# targets: xtensa-lx106
        .set    ps, 176
        rsr     a2, ps
        rsr     a2, ps+1
        rsr     a2, (ps + 2)
