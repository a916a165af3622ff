# targets: xtensa-lx106
# Also in one that has no flags and a size that waits for layout.
        .section .iram1
        .org . + 4
        .rept 11
        j 1f
        .endr
        s8i a8, a2, 0
1:      beqi a9, 1, outside
