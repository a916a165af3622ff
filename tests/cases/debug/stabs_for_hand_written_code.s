# targets: arc xtensa-lx106
# flags: --gstabs
# flags: --gstabs+ --debug-prefix-map {here}=/mapped
# flags: --gstabs+ --gstabs
        .macro twice
        nop
        nop
        .endm
        nop; nop
        .func first
first:  nop
        twice
        .endfunc
        .include "data/nops.inc"
        .func second, entry
entry:  nop
        .endfunc
        .macro field name
\name:  .space 4
        .endm
        .struct 8
        field member
