# targets: arc xtensa-lx106
# flags: -g
# flags: --gdwarf-5
# flags: -g -L
        nop
        .section .merged, "axM", @progbits, 1
        nop
        nop
        .text
        nop
        .section .merged
        nop
