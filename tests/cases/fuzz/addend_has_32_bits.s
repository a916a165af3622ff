# targets: arc xtensa-lx106
        .data
        .long 0
here:   .long here + 0x7fffffffffffffff
        .long far + 0x100000000
        .long far + 0xffffffff
