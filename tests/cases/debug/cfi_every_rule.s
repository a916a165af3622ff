# targets: arc
# flags:
# flags: -EB
# flags: --gdwarf-cie-version=3
# flags: --gdwarf-cie-version=4
        .cfi_sections .eh_frame, .debug_frame
        .cfi_startproc
        nop
        .cfi_def_cfa fp, 8
        .cfi_def_cfa %sp, -8
        .cfi_def_cfa_offset -16
        .cfi_def_cfa_offset 200
        .cfi_def_cfa_register r13
        .space 63
        .cfi_remember_state
        .cfi_adjust_cfa_offset 16
        .cfi_rel_offset blink, 4
        .space 64
        .cfi_restore_state
        .cfi_rel_offset 70, 4
        .cfi_offset r14, 8
        .space 256
        .cfi_val_offset r15, -8
        .cfi_val_offset r15, 8
        .cfi_register r1, r2
        .space 65536
        .cfi_restore r1, 70
        .cfi_undefined r2, r3
        .balign 4
        .cfi_same_value r4
        .cfi_window_save
        .cfi_escape 0x2e, later
        .cfi_val_encoded_addr r5, 0, outside
        .cfi_val_encoded_addr r5, 0x1b, outside + 4
        .cfi_endproc
        .set later, 8
