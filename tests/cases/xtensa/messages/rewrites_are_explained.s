# targets: xtensa-esp32
# flags: --explain-rewrites --text-section-literals --longcalls --workaround-short-loops
# Each with its line, reason and cost in bytes.
        .align 4
f:      entry a1, 32
        movi a2, 100000
        addi a2, a3, 1000
        call8 outside
        beqz a2, 1f
        beq a2, a3, 1f
        add a2, a3, a4
        add a2, a3, a4
        callx8 a2
        xor a2, a3, a4
        xor a2, a3, a4
        loop a3, 2f
        bne a2, a3, f
2:      .space 200
1:      j far
        .align 4
        bne a2, a3, 3f
        j 3f
3:      xor a2, a3, a4
        .space 70000
        .rept 11
        retw
        .endr
        .space 70000
far:    retw
