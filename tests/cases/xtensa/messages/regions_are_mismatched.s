# targets: xtensa-lx106
# Unknown, crossed, unopened and unclosed ones.
        .begin longcals
        .begin no-literal_prefix
        .end longcalls
        .begin no-transform
        .end transform
        .begin no-density
        .end no-density
        .begin literal
        nop
        .literal .L1, 1
        .end literal
        .begin schedule
