# targets: arc
        .byte 1 /* never closed
        .byte 2
