# targets: xtensa-test_kc705_hifi
# flags: --no-generate-flix
# flags: --no-allow-flix --flix
# --no-generate-flix concerns only wide branches.
        { add a2, a3, a4; ae_mula32.ll aed2, aed3, aed4 }
