# targets: arc
# flags: -R
        .data
        .byte 1
        .text
        .byte 2
