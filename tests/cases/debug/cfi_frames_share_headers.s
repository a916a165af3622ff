# targets: arc
        .macro frame start, steps:vararg
        .cfi_startproc \start
        \steps
        nop
        .cfi_def_cfa_offset 4
        .cfi_endproc
        .endm
        frame , .cfi_offset r13, -4
        frame , .cfi_offset r14, -4
        frame
        frame , .cfi_offset r13, -4
        frame , .cfi_offset r15, -4
        frame simple
        frame , .cfi_signal_frame
        frame , .cfi_return_column r20
        frame , .cfi_personality 0x9b, routine
        frame , .cfi_personality 0x9b, routine
        frame , .cfi_personality 0, other
        frame , .cfi_personality 2, 0x1234
        frame , .cfi_lsda 0x1b, table
        frame , .cfi_label inside
