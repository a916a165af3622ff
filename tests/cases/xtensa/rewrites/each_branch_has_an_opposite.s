# targets: xtensa-lx106
# Out of range, each goes over a jump.
        .irp op, bgez, bltz
        \op a2, 1f
        .endr
        .irp op, beqi, bnei, bgei, blti, bgeui, bltui, bbci, bbsi
        \op a2, 4, 1f
        .endr
        .irp op, beq, bne, bge, blt, bgeu, bltu, bany, bnone, ball, bnall, bbc, bbs
        \op a2, a3, 1f
        .endr
        .space 2100
1:      ret
