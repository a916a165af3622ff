# targets: xtensa-fsf
# The choose rules, data and tables on a big-endian core.
        .include "constants_take_the_first_form_that_fits.s"
        .align 4
        .word 0x11223344, 1b
