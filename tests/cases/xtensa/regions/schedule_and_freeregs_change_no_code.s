# targets: xtensa-lx106
# Nor do .frequency and .frame.
        add a2, a3, a4
        .begin schedule
        add a2, a3, a4
        .end schedule
        .begin no-schedule
        add a2, a3, a4
        .end no-schedule
        .begin freeregs a2
        .frequency 0.5 1.0
        .frame a1, 32
        .end freeregs
