# targets: xtensa-lx106
# It reserves a literal that it does not use.
        call0 f
