# targets: arc
        .cfi_def_cfa_offset 4
        .cfi_startproc
        .cfi_startproc
        .cfi_offset r13, 2
        .cfi_offset rr13, 4
        .cfi_register r1
        .cfi_restore_state
        .cfi_personality 1, routine
        .cfi_lsda 0x1b, 4
        .cfi_escape 0x100
        .cfi_sections .frames
