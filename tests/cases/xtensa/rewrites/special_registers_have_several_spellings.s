# targets: xtensa-lx106
# By suffix, name in any case, or number; writing interrupt means intset.
        rsr.sar a2
        rsr a2, SAR
        rsr a2, 1 + 2
        xsr a2, ps
        wsr a2, interrupt
        wsr a2, 226
        _rsr a2, ccount
        mov $a2, sp
