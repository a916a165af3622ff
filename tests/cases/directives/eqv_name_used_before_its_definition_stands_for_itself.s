# targets: arc xtensa-lx106
# flags:
# flags: -L
        .globl exported
        .weak weak_sum, weak_label
        .long exported, weak_sum, near, .Lplain, .Lexported
        .Lfour = 4
        .eqv exported, .Llater + 4
        .eqv weak_sum, .Lfour + 4
        .eqv near, weak_label + 4
        .eqv .Lplain, exported + 4
        .eqv .Lexported, .Llater + 4
        .globl .Lexported
        .long exported, weak_sum, near, .Lplain, .Lexported
weak_label:
.Llater:
        .long 0, 0
