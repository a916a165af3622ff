# targets: xtensa-lx106
        .cfi_startproc
