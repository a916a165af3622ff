# targets: arc xtensa-lx106
        .data
        .octa -1+2, -0
        .sleb128 0x80000000000000000000
