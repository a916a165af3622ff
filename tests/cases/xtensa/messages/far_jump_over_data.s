# targets: xtensa-lx106
# There is no place for a trampoline.
        j far
        .space 270000
far:    ret
