# targets: arc xtensa-lx106
        .data
        .globl kept, renamed, hidden, removed
kept: renamed: hidden: removed:
        .long imported, removed
        .symver kept, kept@V1
        .symver kept, kept@@V2
        .symver renamed, renamed@@@V2
        .symver hidden, hidden@V1, hidden
        .symver removed, removed@V1, remove
        .symver imported, imported@@@V1
        .symver unused, unused@V1
