# targets: arc xtensa-lx106
        .file "main.c"
        .file 0 "/work" "src/main.c" md5 0x0123456789abcdeffedcba9876543211
        .file 1 "src/main.c" md5 0x0123456789abcdeffedcba9876543211
        .file 2 "/usr/include" "sys/types.h"
        .file 3 "/root.h"
        .file 1 "src/main.c"
        .loc 2 1
        nop
