# targets: xtensa-esp32
# flags: --workaround-a0-b-retw
        .irp bytes, "0x1d, 0xf0", "0x90, 0, 0", "0x90", "0x0d, 0xf0"
        movi a0, 1
        bne a3, a4, 1f
        .byte \bytes
1:      nop
        .endr
