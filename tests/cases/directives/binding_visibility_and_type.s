# targets: arc xtensa-lx106
        .data
        .weak w, unused_weak
        .globl w, g, unused_global
        .globl l
        .local l
        .hidden g
        .protected w
        .internal undefined
        .type w STT_FUNC
        .type g, "object"
        .type l, %gnu_indirect_function
        .type u, @gnu_unique_object
        .type c, @common
w: g: l: u:
        .long 0
