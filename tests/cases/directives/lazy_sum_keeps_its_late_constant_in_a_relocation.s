# targets: xtensa-lx106
        .eqv near, late + 4
        .eqv far, near + 4
        .eqv back, near - 8
        j back
        j near
        j far + 1
        .set late, 12
