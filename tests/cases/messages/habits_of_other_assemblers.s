# targets: arc
        mov r0, #1
        mov r0, 1 // a remark
        mov r0, r1 \
        .word 0FFh
        .word 1_000
        .word x @ remark
        .macro m a
        .word \b
        .endm
        m 1
        .size f, . - f
