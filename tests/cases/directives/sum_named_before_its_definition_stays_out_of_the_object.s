# targets: arc xtensa-lx106
        .set user, sum + 4
        .set sum, label + later
label:
        .set later, 4
