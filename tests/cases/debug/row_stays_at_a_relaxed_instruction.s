# targets: arc
# flags: -mrelax -mcpu=em
        .file 1 "main.c"
        .loc 1 1
        b 1f
        .loc 1 2
        nop
1:      nop
