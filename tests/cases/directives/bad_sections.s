# targets: arc
        .section mine, "a"
        .section mine, "aw"
        .section mine, "a", @nobits
        .section .text, "aw"
        .section .rodata, "aw"
        .section other, "q"
        .section other, "r"
        .section other, 2
        .section merged, "aM"
        .section grouped, "aG"
        .section ordered, "ao", @progbits, nowhere
label:
        .section label
