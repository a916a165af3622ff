# targets: xtensa-lx106
# The first instruction after the region is still recorded as frozen.
        add a2, a3, a4
        .begin no-transform
        add a2, a3, a4
        mov a2, a3
        .begin transform
        add a2, a3, a4
        .end transform
        .end no-transform
        add a2, a3, a4
        add a2, a3, a4
