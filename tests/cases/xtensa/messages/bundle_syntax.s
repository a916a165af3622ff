# targets: xtensa-test_kc705_hifi
# Braces, labels and format names out of place.
        }
        { }
        ae_format
        { nop; { nop }
        {
inside: nop
        }
        { nop
        .word 1
        { nop
