# A Linux program for the lx106 core, which prints a greeting three times.
#
# The assembler does three things unasked: it puts each constant that is too large for `movi` in a
# literal pool, it uses two-byte instructions where it can, and it aligns the branch target.

        .equ    SYS_WRITE, 13
        .equ    SYS_EXIT, 118

        .macro  system_call number, first
        movi    a2, \number
        movi    a6, \first
        syscall
        .endm

        .section .rodata
greeting:
        .ascii  "Hello from isagen\n"
        .equ    GREETING_SIZE, . - greeting

        .text
        .global _start
        .align  4
_start:
        movi    a12, 3
again:
        movi    a3, greeting
        movi    a4, GREETING_SIZE
        system_call SYS_WRITE, 1
        addi    a12, a12, -1
        bnez    a12, again
        system_call SYS_EXIT, 0
