# targets: arc xtensa-lx106
        .data
        .byte 1
        .balign 4, 0xaa
        .byte 2
        .p2align 4,,3
        .short 3
        .byte 4
        .balignw 8, 0x1234
        .p2alignl 5, 0x12345678
        .fill 2, 3, 0x112233
        .fill 1, 8, -1
        .fill later, 2, 7
        .space 3, 0xee
        .skip later
        .dcb.w 2, 0x1234
        .ds.l 2
        .org 0x80, 0x55
        . = . + 3
later = 2
