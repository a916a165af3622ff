# targets: xtensa-lx106
# flags: --workaround-b-j-loop-end
# flags: --target-hardware=104000
# flags: --target-hardware=230000-240000
# flags: --workaround-b-j-loop-end --no-workaround-b-j-loop-end
# flags: --workaround-b-j-loop-end --no-workarounds
# Also where a later .org freezes it.
        bne a2, a3, 1f
1:      beqz a2, 2f
2:      j 3f
3:      .org . + 3
