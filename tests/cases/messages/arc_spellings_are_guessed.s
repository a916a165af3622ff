# targets: arc
        addeq r0, r0, r2
        ldr r0, [r1]
        add.qe r0, r0, r2
        .cpu hs83
