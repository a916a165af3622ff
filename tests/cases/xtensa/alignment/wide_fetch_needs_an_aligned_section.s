# targets: xtensa-test_kc705_hifi
# The fetch width of 8 counts only where the section is aligned to it.
        .irp n, 4, 8
        .section .text.\n, "ax"
        .align \n
        bne a2, a3, 1f
        add a2, a3, a4
        add a2, a3, a4
        add a2, a3, a4
        add a2, a3, a4
1:      xor a2, a3, a4
        .endr
