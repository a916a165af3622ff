# targets: arc
# flags: -mcpu=em
        enter_s {r13}
        fadd r0, r1, r2
        ldd r0, [r1]
        trap0 r0
        mul64 r0, r1
        lr r0, [aux_irq_lv12]
