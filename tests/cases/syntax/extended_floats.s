# targets: xtensa-lx106
        .data
        .dc.x 1.5, -0.375, 0
