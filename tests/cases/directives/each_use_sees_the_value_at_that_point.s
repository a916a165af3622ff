# targets: arc xtensa-lx106
        .data
        .long early
        .set early, 1
        .set early, early+1
        .long early
        .globl exported
exported = 1
exported = 2
place = .
        .long place
place = . + 4
        .long place
        .set outside, elsewhere+4
        .long outside
        .set outside, 9
        .equiv once, 3
        .set becomes_label, 1
becomes_label:
