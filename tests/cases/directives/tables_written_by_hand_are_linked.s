# targets: arc xtensa-lx106
        .irp name, .got, .dynstr, .dynsym, .dynamic, .hash, .gnu.version, .gnu.liblist
        .section \name
        .endr
        .irp name, .rela.text, .rela.plt, .rela.nothing
        .section \name
        .zero 12
        .endr
        .section loaded, "a", @4
