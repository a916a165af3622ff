# targets: xtensa-lx106
# flags:
# flags: --no-link-relax
# flags: --no-link-relax --link-relax
# flags: --abi-windowed
# flags: --abi-windowed --abi-call0
# Alignment, targets and unreachable places.
        .align 4
f:      bne a2, a3, 1f
        xor a2, a3, a4
1:      j f
        .align 8
        .word 1
        .align 4
        ret
        .data
        .byte 1
        .align 4
        .word 2
