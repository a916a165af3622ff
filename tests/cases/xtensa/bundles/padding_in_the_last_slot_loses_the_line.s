# targets: xtensa-test_kc705_hifi
# flags: --gdwarf-2 --debug-prefix-map={here}=.
# Under -g, as in GNU as.
        .global f
        .type f, @function
f:      nop
        beqz.w18 a2, f
        ae_mula32.ll aed2, aed3, aed4
        .size f, . - f
