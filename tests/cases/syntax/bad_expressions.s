# targets: xtensa-lx106
        .long 7/0
        .long 7%(1-1)
        .long (1+2
        .long 089
        .long 1.5
        .long 0x1_0
        .long 0x10000000000000000+1
        .long 3b
        .long 4f
        .long 1+*2
        .long name@nothing
        .long 1<<64
        .float 1e39
        .ascii "never closed
