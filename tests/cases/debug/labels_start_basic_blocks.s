# targets: arc xtensa-lx106
# flags:
# flags: -L
        .file 1 "labels.c"
        .loc_mark_labels 1
        .loc 1 1
        .global entry
entry:  nop
.Linner:
        nop
        .loc_mark_labels 0
plain:  nop
