# targets: xtensa-lx106
# The record before an alignment starts where a block of GNU as ran out.
        .section .rodata
        .rept 1000
        .word 1
        .endr
        .align 8
        .rept 500
        .asciz "abcdefgh"
        .endr
        .align 4
