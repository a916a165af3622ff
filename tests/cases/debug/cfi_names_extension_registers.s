# targets: arc
        .extCoreRegister counter, 40, r|w, can_shortcut
        .cfi_startproc
        .cfi_undefined counter
        .cfi_endproc
