# targets: arc xtensa-lx106
        .data
        .octa 0x0102030405060708090a0b0c0d0e0f10, 340282366920938463463374607431768211455
        .octa -0x10000000000000000, ~0x10000000000000000, -1, 1, 0x1_2_3_4, 0xffffffffffffffff
        .uleb128 0x123456789abcdef0123, 0xffffffffffffffff
        .sleb128 0x123456789abcdef0123, -0x123456789abcdef0123, 0xffffffffffffffff
