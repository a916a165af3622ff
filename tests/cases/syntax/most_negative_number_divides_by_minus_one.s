# targets: arc xtensa-lx106
        .data
        .quad (1<<63)/-1, (1<<63)%-1
