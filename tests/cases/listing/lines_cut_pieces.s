# targets: xtensa-lx106
# flags: -al=/dev/null
# flags: -ahlm=/dev/null
	.macro step
	addi a2, a2, 1
	bnez a3, 1f
	.endm
	.align 4
start:	beqz a2, 1f
	step
	.rept 2
	step
	mov a4, a5
	.endr
	ret

1:	movi a2, 1
	j start
