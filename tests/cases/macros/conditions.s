# targets: arc xtensa-lx106
	.data
	.set known, 1
	.irp n, -1, 0, 1
	.irp test, if, ifne, ifeq, iflt, ifle, ifgt, ifge
	.\test \n
	.byte 1
	.else
	.byte 0
	.endif
	.endr
	.endr
	.long used
	.irp name, known, used, unknown, .text
	.ifdef \name
	.byte 2
	.endif
	.ifnotdef \name
	.byte 3
	.endif
	.endr
	.ifc a + b , a+b
	.byte 4
	.endif
	.ifnc a b,ab
	.byte 5
	.endif
	.ifeqs "a\101", "aA"
	.byte 6
	.endif
	.if 0
	.if nonsense (
	.else
	.err
	.endif
hidden:	.endif
	.ascii ".endif"
	.elseif 0
	.elseif 2
	.byte 7
	.elseif nonsense
	.else
	.err
	.endc
