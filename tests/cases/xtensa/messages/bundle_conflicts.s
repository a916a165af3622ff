# targets: xtensa-test_kc705_hifi
# Each names both operations and what they share.
        { ae_l32x2.i aed2, a2, 8; ae_mula32.ll aed2, aed3, aed4 }
        { ae_add32s aed0, aed1, aed1; ae_abs32s aed5, aed6 }
        { ae_mula32.ll aed2, aed3, aed4; ae_mula32.ll aed2, aed3, aed4; ae_mula32.ll aed2, aed3, aed4 }
        { xor a2, a3, a4; ae_mula32.ll aed2, aed3, aed4 }
        { ae_format; add a2, a3, a4; nop }
1:      { ae_format2; j 1b; ae_mula32.ll aed2, aed3, aed4 }
        { ae_format2; l32i a2, a3, 0; ae_movda32 aed0, a2 }
        { beqz.w18 a2, 1b; bnez.w18 a2, 1b }
        { movi a2, outside; nop }
