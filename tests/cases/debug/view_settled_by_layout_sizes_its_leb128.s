# targets: arc xtensa-lx106
        .data
        .uleb128 last
after:  .byte 1
        .text
        .file 1 "views.c"
        nop
        .macro row
        .balign 4
        .loc 1 1 view .Lview\@
        .endm
        .rept 130
        row
        .endr
        .loc 1 2 view last
        nop
