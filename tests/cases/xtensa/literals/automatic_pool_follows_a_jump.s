# targets: xtensa-lx106
# flags: --auto-litpools
# flags: --auto-litpools --no-auto-litpools
# Where it needs no jump around it.
        movi a2, 100000
        j 1f
1:      movi a2, 200000
        ret
        movi a2, 300000
