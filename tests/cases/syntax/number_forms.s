# targets: arc xtensa-lx106
        .data
        .quad 0, 42, 052, 0x2a, 0X2A, 0b101010, 0B11, 42U, 42ul, 0x2aULL, 00
        .quad 18446744073709551615, 0xffffffffffffffff, 0x000000000000000000001
        .byte 'a, 'a', '\n, '\n', '\\, '\', '", '#, ';, ',, ' , 'a+1
        .long .gasversion.
