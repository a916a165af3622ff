# targets: xtensa-lx106
# flags: --text-section-literals
        .space 8
        .literal_position
        .space 270000
        movi a2, 0x12345678
