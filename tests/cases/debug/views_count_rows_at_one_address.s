# targets: arc xtensa-lx106
        .file 1 "views.c"
        .loc 1 1 view first
        .loc 1 2 view second
        nop
        .loc 1 3 view after_code
        .balign 8
        .loc 1 4 view after_padding
        .balign 8
.Lbetween:
        .loc 1 5 view after_no_padding
        .loc 1 6 view -0
        .loc 1 7
        .loc 1 8 view after_unnamed
        .text 1
        .loc 1 9 view in_next_subsection
        nop
        .loc 1 10 view 0
        .data
        .uleb128 first, second, after_code, after_padding, after_no_padding, after_unnamed
        .byte in_next_subsection
