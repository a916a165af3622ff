# targets: arc xtensa-lx106
	.data
	.set i, 0
	.rept 3
	.rep 2
	.byte i
	.set i, i + 1
	.endr
	.endr
	.rept 0
	.err
	.endr
	.irp value, 1, 2 3,, "4, 5"
	.ascii "<\value>"
	.endr
	.irp nothing
	.ascii "(\nothing)"
	.endr
	.irpc digit, 12 3
	.byte \digit
	.endr
	.irpc letter, "a b"
	.ascii "\letter."
	.endr
	.rept 5
	.byte 9
	.exitm
	.endr
	.rept 1
	.byte 1
last:
	.endr
	.byte last - .
