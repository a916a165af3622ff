	.literal_position
	.align	4
f:	entry	sp, 32
	movi	a2, 100000
	rsr	a3, sar
	rur	a4, acc
	vmul	v1, v2, v7
	{ vld.ip v3, a2, -64; vadd v5, v1, v2 }
	{ beqz a2, 1f; vsum v4 }
	beq	a2, a3, 1f
	call8	elsewhere
	.space	300
1:	retw
	.align	4
g:	entry	sp, 32
	movi	a2, f
	retw
