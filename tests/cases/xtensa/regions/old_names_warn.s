# targets: xtensa-lx106
# flags: --no-density --relax
# Of regions and of options.
        .begin no-generics
        add a2, a3, a4
        .end no-generics
        .begin absolute-literals
        movi a2, 100000
        .end absolute-literals
