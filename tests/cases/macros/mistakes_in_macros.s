# targets: arc xtensa-lx106
	.macro pair first:req, second
	.endm
	pair
	pair 1, 2, 3
	pair frist=1
	pair first=1, 2
	pair 1, first=2
	.macro pair
	.endm
	.macro odd a, a, b:rest
	.endm
	.macro
	.endm
	.macro bad a, 1
	.endm
	.macro .byte
	.endm
	.purgem missing
	.endm
	.exitm
	.macro outer
	inner
	.endm
	.macro inner
	.wrod 1
	.if 1
	.endm
	outer
	.macro open
