# targets: xtensa-esp32
# flags: --workaround-a0-b-retw
# After a write of a0.
        mov a0, a2
        bne a2, a3, 1f
        retw
1:      mov a0, a2
        bne a2, a3, 1b
        xor a2, a3, a4
