# targets: arc
        brne_s r0, 0, 1f
        brne r0, r1, .Lfar
        .space 200
1:      .space 200
.Lfar:
