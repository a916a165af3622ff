# targets: xtensa-lx106
        .byte "abc"
