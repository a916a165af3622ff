# targets: xtensa-test_kc705_hifi
# flags: --no-allow-flix
# Even for an operation that has no other form.
        { add a2, a3, a4; ae_mula32.ll aed2, aed3, aed4 }
        ae_mula32.ll aed2, aed3, aed4
        { nop }
