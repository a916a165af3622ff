# targets: xtensa-lx106
# Until its region ends.
        .section .text.g, "axG", @progbits, g, comdat
        .begin literal_prefix .far
        movi a2, 100000
        .begin literal_prefix .text.near
        movi a2, 200000
        .end literal_prefix
        movi a2, 300000
        .end literal_prefix
        movi a2, 400000
