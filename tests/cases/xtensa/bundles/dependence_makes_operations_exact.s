# targets: xtensa-test_kc705_hifi
# One reads what the other writes, so the record forbids transformation.
        xor a2, a3, a4
        { ae_l32x2.i aed3, a2, 8; ae_mula32.ll aed2, aed3, aed4 }
        xor a2, a3, a4
