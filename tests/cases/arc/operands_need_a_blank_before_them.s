# targets: arc
x:      beq@x
        j[r0]
        b.d-4
        b/* parts them too */x
