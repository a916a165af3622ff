# targets: arc xtensa-lx106
#define SIZE 4
        .balign SIZE
