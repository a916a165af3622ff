# targets: xtensa-lx106
start:  j       before
        beqz    a2, before
before = start - 4
