# targets: xtensa-lx106
        .byte –1
        .byte ‘A’
        .ascii “text”
        .word name + 4
        .byte 1，2
