# targets: xtensa-esp32 xtensa-fsf
# At each offset; one byte of padding is impossible.
        .irp n, 1, 2, 3, 4
        .align 4
        .space \n
        loop a3, 1f
        xor a2, a3, a4
1:
        .endr
        ret
