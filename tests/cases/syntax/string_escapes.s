# targets: arc xtensa-lx106
        .data
        .ascii "\b\f\n\r\t\v\\\"", "\1\12\123\1234\8", "\x41\X4142\q", "# ; ` /* */ //"
        .asciz "a" "b", "", "c"
        .string16 "ab"
        .string32 "a"
        .string64 "a"
        .ascii <65>, "b"
