# targets: arc
        .data
b = 5
        .long @b+1, 1+@b+1, 2*(@b)+1
        .long 2*@b+1
