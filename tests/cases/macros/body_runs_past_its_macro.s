# targets: arc xtensa-lx106
	.data
	.macro thrice
	.rept 3
	.byte 1
	.endm
	thrice
	.byte 2
	.endr
	.byte 3
