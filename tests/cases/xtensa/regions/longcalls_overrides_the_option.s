# targets: xtensa-lx106
# flags:
# flags: --longcalls
# Either way. Other instructions stand at its edges, where GNU as lags.
        .irp kind, longcalls, no-longcalls
        call0 a
        .begin \kind
        xor a2, a3, a4
        call0 b
        .end \kind
        xor a2, a3, a4
        .endr
        call0 c
