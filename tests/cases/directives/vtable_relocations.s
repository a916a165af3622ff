# targets: xtensa-lx106
        .data
child:  .long 0
        .vtable_inherit child, parent
        .vtable_entry child, 4
