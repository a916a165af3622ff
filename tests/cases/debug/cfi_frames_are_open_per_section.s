# targets: arc
        .section .eh_frame, "a"
        .byte 1, 2
        .text
        .cfi_startproc
        nop
        .section .text.cold, "ax"
        .cfi_startproc
        nop_s
        .cfi_def_cfa_offset 8
        .text
        .cfi_def_cfa_offset 4
        .cfi_endproc
        .section .text.cold
        .cfi_endproc
