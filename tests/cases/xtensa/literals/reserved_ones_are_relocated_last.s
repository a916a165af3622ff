# targets: xtensa-lx106
# flags: --longcalls
# They keep their place in the section, but not among the relocations.
        call0 f
        movi a2, g
        call0 h
        movi a2, i
