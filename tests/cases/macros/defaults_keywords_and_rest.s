# targets: arc xtensa-lx106
	.data
	.macro pack first=1, second:req, rest:vararg
	.byte \first, \second
	.ifnb \rest
	.byte \rest
	.endif
	.endm
	pack , 2
	pack 3, 4, 5, 6 , 7
	pack second=8
	PACK second = 9, first=10
	pack 11 second=12
