# targets: arc xtensa-lx106
	.data
	.set left, 5000
	.macro down
	.set left, left - 1
	.if left
	down
	.endif
	.endm
	down
	.byte left
