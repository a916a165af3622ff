# targets: arc
        .data
        .byte 255, -128, ~0x80
        .long -0xc0000000
        .byte 300
        .byte -255
        .short 1,,2
        .quad 0x10000000000000000
        .space -1
        .fill 1, 9
        .previous
        .popsection
