# targets: arc xtensa-lx106
	.data
twice:	.macro value
	.byte \value, \value
	.endm
sum:	.macro a, b
	.byte \a + \b
	.endm
	twice 3
	sum 1, 2
