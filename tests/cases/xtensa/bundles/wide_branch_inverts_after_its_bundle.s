# targets: xtensa-test_kc705_hifi
# Its slot then holds a no-op.
1:      { beqz.w18 a2, 1b; ae_mula32.ll aed2, aed3, aed4 }
        { bne.w18 a2, a3, outside; ae_mula32.ll aed2, aed3, aed4 }
        beqz.w18 a2, outside
