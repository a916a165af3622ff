# targets: xtensa-lx106
# Halves of constants, the PLT and thread-local storage.
        movi a2, 0x12345678@h
        movi a2, 0x12340078@L
        movi a2, f@plt
        movi a2, v@tpoff + 4
        movi a2, v@dtpoff
        movi a8, v@tlsfunc
        movi a10, v@tlsarg
        callx0.tls a8, v@tlscall
        .literal .L1, f@pcrel, f@PLT
        .word f@plt, f@pcrel - 4, v@tpoff
