# targets: arc xtensa-lx106
# flags:
# flags: --traditional-format
        .macro advance to, from
        .byte 4
        .4byte \to - \from
        .endm
.L0:    nop
.L1:    .space 64
.L2:    .balign 256
.L3:    .balign 4
.L4:    .space 70000
.L5:
        .section .eh_frame, "a"
.Lcie:  .4byte 2f - 1f
1:      .4byte 0
        .byte 1
        .string "zR"
        .byte 1, 0x7c, 31, 1, 0
        .balign 4
2:      .4byte 2f - 1f
1:      .4byte 1b - .Lcie, .L0, .L5 - .L0
        .uleb128 1
        .byte 4
        advance .L0, .L0
        advance .L1, .L0
        advance .L2, .L1
        advance .L3, .L2
        advance .L4, .L3
        advance .L5, .L3
        advance .L3, .L0
        .balign 4
2:
