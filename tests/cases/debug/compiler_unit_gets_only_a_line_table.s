# targets: arc xtensa-lx106
# flags:
# flags: --gdwarf-5
        .file 1 "main.c"
        .section .debug_info, "", @progbits
        .4byte .Lline
        .section .debug_line, "", @progbits
.Lline:
        .section .debug_line_str, "MS", @progbits, 1
        .string "already here"
