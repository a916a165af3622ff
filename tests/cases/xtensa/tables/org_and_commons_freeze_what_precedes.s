# targets: xtensa-lx106
# flags:
# flags: --no-link-relax
# So does an alignment that may skip at most 27 bytes.
        xor a2, a3, a4
        .org 8
        xor a2, a3, a4
        .section .a, "ax"
        xor a2, a3, a4
        .p2align 5,,27
        xor a2, a3, a4
        .lcomm x, 3
        .lcomm y, 8
