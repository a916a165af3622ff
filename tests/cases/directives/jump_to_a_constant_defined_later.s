# targets: xtensa-lx106
        j       .Lzero
        j       .Lfour
        .weak   nothing
        call0   nothing
.Lzero = 0
.Lfour = 4
nothing = 0
