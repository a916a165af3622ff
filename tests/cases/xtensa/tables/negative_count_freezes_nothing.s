# targets: xtensa-lx106
# It is ignored, with a warning.
        .space n
        .set n, -1
