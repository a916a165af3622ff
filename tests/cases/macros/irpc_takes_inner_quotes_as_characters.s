# targets: arc xtensa-lx106
        .data
        .irpc c, " ab" cd " ef" ""
        .byte 0
        .endr
        .irpc c, "" "12 " 34 "56 "
        .byte 1
        .endr
        .irpc c, ""
        .byte 2
        .endr
        .irpc c, a"b c"
        .byte 3
        .endr
