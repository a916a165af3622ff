# targets: arc
        .word 0x
        mov r0, 0x
