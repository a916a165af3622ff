# targets: arc
# flags: -EB --gdwarf-5
        .file 1 "main.c" md5 0x0123456789abcdeffedcba9876543211
        .loc 1 1
        nop
