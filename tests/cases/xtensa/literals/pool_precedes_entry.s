# targets: xtensa-esp32 xtensa-fsf
# flags: --text-section-literals --longcalls
# And the labels of the function.
        .align 4
f:      entry a1, 32
        movi a2, 100000
        retw
        .align 4
g:
h:      entry a1, 32
        call8 outside
        retw
