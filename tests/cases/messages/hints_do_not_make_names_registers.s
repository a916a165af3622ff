# targets: xtensa-lx106
# Hints speak of registers in these places, yet here a3 is an ordinary symbol.
a3 = 6
        addi a2, a4, a3
        beqi a2, a3, out
out:
