# targets: arc xtensa-lx106
        .data
        .set forward, original
        .set inside, original+2
        .type original, @object
original:
        .long forward, inside, backward
        .size original, .-original
        .set backward, original
        .globl backward
