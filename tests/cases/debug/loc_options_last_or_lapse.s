# targets: arc xtensa-lx106
# flags:
# flags: --gdwarf-4
# flags: --gdwarf-5 -L
        .file 1 "main.c"
        .file 2 "include/util.h"
        .loc 1 10 3 prologue_end
        nop
        .loc 2 4 is_stmt 0 isa 3 discriminator 300
        nop
        .loc 2 5 basic_block epilogue_begin
        nop
        nop
        .loc 1 11 0 is_stmt 1
        .loc 1 12
        .loc 1 0
        nop
        .loc 1 13
