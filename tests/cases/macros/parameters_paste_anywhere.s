# targets: arc xtensa-lx106
	.data
	.macro table name, size, n=0
\name\().start:
	.\size\()byte &size&, &size, 7&3
	.ascii "\name\n\t\nothing&none&"
label\@: .byte \@
	.endm
	table one, 2
	table two, 4, x
