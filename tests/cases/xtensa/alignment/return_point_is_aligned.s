# targets: xtensa-lx106
# What follows a call counts as a target.
        .align 4
        add a2, a3, a4
        add a2, a3, a4
        callx0 a2
        xor a2, a3, a4
