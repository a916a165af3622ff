# targets: arc xtensa-lx106
        .file 1 "main.c"
        .file 1 "other.c"
        .file -1 "negative.c"
        .file 2 "dir" "name.c"
        .loc 3 1
        .loc 1 1 is_stmt 2
        .loc 1 1 discriminator -1
        .loc 1 1 prolog_end
        .loc_mark_labels 2
        .data
        .loc 1 1 view -0
