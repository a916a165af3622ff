# targets: arc
	.extCondCode is_Busy, 0x14
	.extAuxRegister MulHi2, 0x12, w
	.extCoreRegister mlo, 57, r, can_shortcut
	.extInstruction mp64, 0x07, 0x2d,
		SUFFIX_COND, SYNTAX_3OP|OP1_MUST_BE_IMM
	add.is_busy r1, r1, mlo
	sr r0, [mulhi2]
	mp64 0, r1, r2
