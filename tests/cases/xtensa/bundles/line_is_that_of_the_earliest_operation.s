# targets: xtensa-test_kc705_hifi
# flags: --gdwarf-2 --debug-prefix-map={here}=.
# Or the last .loc before it.
        .global f
        .type f, @function
f:      {
        add a2, a3, a4
        ae_mula32.ll aed2, aed3, aed4
        }
        .size f, . - f
