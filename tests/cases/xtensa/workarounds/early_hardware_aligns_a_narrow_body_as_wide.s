# targets: xtensa-esp32
# flags: --target-hardware=104000
# And has every workaround.
        .align 4
        xor a2, a3, a4
        loop a3, 1f
        add a2, a3, a4
        add a2, a3, a4
        add a2, a3, a4
1:      ret
