# targets: arc
	.extInstruction a, 9, 1, SUFFIX_FLAG, SYNTAX_3OP
	.extInstruction b, 7, 0x81, SUFFIX_FLAG, SYNTAX_3OP
	.extInstruction c, 7, 1, bad, SYNTAX_3OP
	.extInstruction d, 7, 1, SUFFIX_NONE, SYNTAX_1OP|OP1_IMM_IMPLIED
	.extInstruction e, 7, 1, SUFFIX_NONE, SYNTAX_3OP|SYNTAX_2OP
	.extInstruction f, 7, 1, SUFFIX_COND, SYNTAX_2OP
	f.eq r0, r1
	.extCoreRegister r40, 41, r|w, can_shortcut
	.extCoreRegister g, 61, r|w, can_shortcut
	.extAuxRegister status32, 5, r
	.extCondCode h, 32
	.arc_attribute Tag_ARC_CPU_nam, "x"
