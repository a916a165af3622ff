# targets: arc xtensa-lx106
        .data 2
        .byte 1
        .pushsection .other, 1, "a"
        .byte 2
        .subsection -1
        .byte 3
        .previous
        .byte 4
        .popsection
        .byte 5
        .previous
        .byte 6
        .data
        .long .other+1
