# targets: arc xtensa-lx106
	.data
	.altmacro
	.macro show a, b
	LOCAL here, there
here:	.ascii "a|b|a&b"
there:	.byte there - here
	.endm
	show <x, y>, <1!>2>
	show %3*4, %(1+1)
	.macro quoted text
	.ascii text
	.endm
	quoted "ab!!"
	.set i, 5
	.irp n, %i, <6>
	.byte n
	.endr
	.noaltmacro
	.macro plain a
	.ascii "a\a"
	.endm
	plain <b>
