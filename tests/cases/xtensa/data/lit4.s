# Absolute literals lie in .lit4 and count as data; a region goes back to the ordinary kind.
        .literal .L1, outside
        l32r a2, .L1
        movi a2, 100000
        call8 outside
        .begin no-absolute-literals
        movi a2, 200000
        .end no-absolute-literals
        .section .text.f, "ax"
        movi a2, 300000
