# targets: arc xtensa-lx106
# flags: -g
# flags: --gdwarf-3
# flags: --gdwarf-4
# flags: --gdwarf-5
# flags: -g --debug-prefix-map {here}=/mapped --debug-prefix-map /lib=/first --debug-prefix-map /li=/last
        .macro twice
        nop
        nop
        .endm
        nop; nop
        twice
        .rept 2
        nop
        nop
        .endr
        .irp each, 1, 2
        twice
        .endr
        .include "data/nops.inc"
# 40 "/lib/header.h"
        nop
        .data
        nop
