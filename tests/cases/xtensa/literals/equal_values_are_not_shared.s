# targets: xtensa-lx106
# flags:
# flags: -L
# That is left to the linker. -L shows the generated names.
        movi a2, 100000
        call0 f
        movi a3, 100000
