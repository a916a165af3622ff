# targets: arc xtensa-lx106
        .data
        .incbin "data/letters.txt"
        .incbin "data/letters.txt", 2
        .incbin "data/letters.txt", 1, 3
