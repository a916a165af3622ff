# targets: arc
# flags: -mrelax
        .set before, . - 8
        bl before
        b @before
