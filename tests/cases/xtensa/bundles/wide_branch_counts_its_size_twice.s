# targets: xtensa-test_kc705_hifi
# In judging whether an earlier narrow branch surely reaches, and so may be borrowed.
        add a2, a3, a4
        beqz a2, 3f
        { bltu.w18 a0, a15, 2f; ae_mula32.ll aed2, aed3, aed4 }
1:      or a1, a2, a3
        bgeui.w18 a10, 12, 1b
2:      { movi a10, 240; ae_mula32.ll aed2, aed3, aed4 }
3:
