# targets: arc xtensa-lx106
# `isagen diff` can read the object, though libelf gives no data for such a section.
        .section .init_array, "aw", @init_array
        .short 1
