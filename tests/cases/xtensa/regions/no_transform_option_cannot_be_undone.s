# targets: xtensa-lx106
# flags: --no-transform
# flags: --no-transform --transform --longcalls
# It also gives the empty default sections records.
        add a2, a3, a4
1:      beqz a2, 1b
        call0 f
