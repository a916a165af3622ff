# targets: xtensa-lx106
# flags:
# flags: --text-section-literals
# flags: --separate-prop-tables
# Each naming rule, and the flags that ELF gives a name.
        .macro load
        .literal .La\@, 1, outside
        l32r a2, .La\@
        movi a2, 100000
        .endm
        load
        .irp name, .text.f, .textual, .iram.text, .other, .data, .init, .gnu.linkonce.t.f
        .section \name
        load
        .endr
        .section .text.g, "axG", @progbits, group, comdat
        load
