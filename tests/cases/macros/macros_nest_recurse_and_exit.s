# targets: arc xtensa-lx106
	.data
	.macro define name, value
	.macro \name
	.byte \value
	.endm
	.endm
	define five, 5
	five
	.purgem five
	define five, 6
	five
	.macro count n
	.if \n == 0
	.exitm
	.endif
	.byte \n
	count (\n-1)
	.endm
	count 4
	.macro nop
	.byte 0x99
	.endm
	nop
	.macro .dotted x
	.byte \x
	.endm
	.dotted 3
