# targets: arc xtensa-lx106
# flags: -g
# flags: --gdwarf-3
# flags: --gdwarf-4
# flags: --gdwarf-5
# flags: --gdwarf-5 -L
        .macro function name
        .type \name, @function
\name:  nop
        .balign 8
        nop
        .size \name, . - \name
        .endm
        .global shown
        .weak overridable
        function shown
        function hidden
        .section .text.more, "ax"
        .irp name, overridable, a, b, c, d, e, f, g, h, i, j
        function \name
        .endr
        .type sized, @function
sized:  nop
        .size sized, 2
        .type sizeless, @function
sizeless:
        nop
