# targets: arc xtensa-lx106
	.data
	.macro count
	.byte \+
	.endm
	count
	count
	.rept 3
	.byte 1\+
	.endr
	.irp x, 4, 5
	.byte \x\+
	.endr
	.irpc c, "12"
	.byte \c
	.endr
