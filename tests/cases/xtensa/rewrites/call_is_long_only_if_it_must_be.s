# targets: xtensa-lx106
# flags:
# flags: --longcalls
# flags: --longcalls --no-longcalls
# Outside calls need the option; a weak undefined callee, or a far one, does not.
        .weak absent, alias
        .align 4
near:   call0 near
        call0 outside
        call0 absent
        call0 alias
        call0 far
        call0 0x1000
        .space 0x80000
        .align 4
far:    ret
        .set alias, near
