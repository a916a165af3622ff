# targets: xtensa-lx106
# flags:
# flags: --no-link-relax
# Of each size and sign, unless the linker is not to relax.
a:      xor a2, a3, a4
b:      xor a2, a3, a4
        .byte b - a
        .short a - b
        .word b - a + 4, (b - a) * 2, . - b
