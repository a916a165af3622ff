# targets: arc xtensa-lx106
        .data
start:  .long 0, 0, 0
        .reloc start, BFD_RELOC_32, outside+4
        .reloc 4, BFD_RELOC_NONE
        .reloc end-4, bfd_reloc_32, .Lend
end:
.Lend:
