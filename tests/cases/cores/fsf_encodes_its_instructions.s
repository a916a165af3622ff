# targets: xtensa-fsf
# flags: -W --no-transform
# Every instruction, in big-endian order. The dump is that of GNU as.
	and a15, a10, a12
	or a10, a12, a0
	xor a10, a12, a0
	add a10, a12, a0
	sub a15, a10, a12
	addx2 a10, a12, a0
	addx4 a15, a10, a12
	addx8 a15, a10, a12
	subx2 a15, a10, a12
	subx4 a10, a12, a0
	subx8 a15, a10, a12
	moveqz a10, a12, a0
	movnez a15, a10, a12
	movltz a15, a10, a12
	movgez a10, a12, a0
	neg a10, a12
	movi a12, -1366
	addi a10, a12, -86
	addmi a10, a12, -4096
	abs a10, a12
	ssr a12
	ssl a10
	ssa8l a12
	ssa8b a10
	ssai 12
	src a10, a12, a0
	srl a10, a12
	sll a10, a12
	sra a10, a12
	slli a10, a12, 16
	srai a10, a12, 16
	srli a10, a12, 0
	extui a10, a12, 31, 1
	l8ui a10, a12, 240
	l16ui a10, a12, 480
	l32i a10, a12, 960
	l16si a10, a12, 480
	s8i a10, a12, 240
	s16i a10, a12, 480
	s32i a10, a12, 960
	beqz a10, .+244
	bnez a12, .-1362
	bltz a12, .-1362
	bgez a12, .-252
	beqi a12, 16, .-12
	bnei a12, 4, .-48
	blti a12, 16, .-12
	bgei a12, 4, .-48
	bltui a12, 16, .-12
	bgeui a12, 16, .-12
	bnone a10, a12, .-82
	beq a10, a12, .-82
	blt a10, a12, .-12
	bltu a10, a12, .-12
	ball a10, a12, .-82
	bbc a10, a12, .-82
	bany a10, a12, .-82
	bne a10, a12, .-12
	bge a10, a12, .-82
	bgeu a10, a12, .-82
	bnall a10, a12, .-12
	bbs a10, a12, .-12
	bbci a10, 12, .-82
	bbsi a12, 16, .-48
	.align 4
	call0 .-524284
	callx0 a12
	j .-131068
	jx a10
	ret
	ill
	isync
	rsync
	esync
	dsync
	memw
	extw
	l32r a10, .-52432
	l32i.n a15, a10, 48
	s32i.n a10, a12, 0
	add.n a15, a10, a12
	addi.n a10, a12, 14
	movi.n a12, 42
	beqz.n a10, .+16
	bnez.n a10, .+16
	mov.n a10, a12
	ret.n
	nop.n
	ill.n
	.align 4
	call4 .+524288
	.align 4
	call8 .-524284
	.align 4
	call12 .-262140
	callx4 a10
	callx8 a12
	callx12 a12
	.align 4
	entry a12, 1920
	retw
	movsp a10, a12
	rotw -8
	l32e a10, a12, -64
	s32e a10, a12, -64
	rfwo
	rfwu
	retw.n
	.align 4
	loop a10, .+208
	.align 4
	loopnez a12, .+244
	.align 4
	loopgtz a10, .+208
	nsa a10, a12
	nsau a10, a12
	ipf a10, 816
	ihi a10, 816
	iii a10, 816
	lict a10, a12
	licw a10, a12
	sict a10, a12
	sicw a10, a12
	dpfr a12, 960
	dpfw a10, 816
	dpfro a10, 816
	dpfwo a12, 960
	dhwb a12, 960
	dhwbi a12, 960
	dhi a10, 816
	dii a12, 960
	diwb a10, 192
	diwbi a10, 192
	ldct a10, a12
	sdct a10, a12
	ritlb0 a10, a12
	pitlb a10, a12
	ritlb1 a10, a12
	rdtlb0 a10, a12
	pdtlb a10, a12
	rdtlb1 a10, a12
	witlb a10, a12
	wdtlb a10, a12
	iitlb a12
	idtlb a12
	ldpte
	hwwitlba
	hwwdtlba
	excw
	syscall
	rfe
	rfde
	rsil a10, 12
	waiti 10
	rfi 12
	simcall
	break 10, 12
	break.n 12
	rfdo
	rfdd
	rsr.lbeg a12
	wsr.lbeg a12
	xsr.lbeg a12
	rsr.lend a10
	wsr.lend a10
	xsr.lend a10
	rsr.lcount a10
	wsr.lcount a12
	xsr.lcount a12
	rsr.sar a12
	wsr.sar a12
	xsr.sar a12
	rsr.litbase a12
	wsr.litbase a12
	xsr.litbase a10
	rsr.windowbase a10
	wsr.windowbase a10
	xsr.windowbase a10
	rsr.windowstart a12
	wsr.windowstart a10
	xsr.windowstart a10
	rsr.ptevaddr a10
	wsr.ptevaddr a12
	xsr.ptevaddr a12
	rsr.rasid a10
	wsr.rasid a10
	xsr.rasid a10
	rsr.itlbcfg a10
	wsr.itlbcfg a10
	xsr.itlbcfg a10
	rsr.dtlbcfg a10
	wsr.dtlbcfg a10
	xsr.dtlbcfg a10
	rsr.ibreakenable a12
	wsr.ibreakenable a10
	xsr.ibreakenable a12
	rsr.ddr a10
	wsr.ddr a12
	xsr.ddr a12
	rsr.ibreaka0 a12
	wsr.ibreaka0 a10
	xsr.ibreaka0 a12
	rsr.ibreaka1 a12
	wsr.ibreaka1 a10
	xsr.ibreaka1 a10
	rsr.dbreaka0 a10
	wsr.dbreaka0 a12
	xsr.dbreaka0 a12
	rsr.dbreaka1 a12
	wsr.dbreaka1 a12
	xsr.dbreaka1 a12
	rsr.dbreakc0 a10
	wsr.dbreakc0 a12
	xsr.dbreakc0 a10
	rsr.dbreakc1 a12
	wsr.dbreakc1 a10
	xsr.dbreakc1 a12
	rsr.epc1 a12
	wsr.epc1 a12
	xsr.epc1 a10
	rsr.epc2 a10
	wsr.epc2 a12
	xsr.epc2 a10
	rsr.epc3 a10
	wsr.epc3 a12
	xsr.epc3 a12
	rsr.epc4 a10
	wsr.epc4 a12
	xsr.epc4 a10
	rsr.depc a10
	wsr.depc a12
	xsr.depc a12
	rsr.eps2 a10
	wsr.eps2 a12
	xsr.eps2 a12
	rsr.eps3 a12
	wsr.eps3 a12
	xsr.eps3 a10
	rsr.eps4 a10
	wsr.eps4 a12
	xsr.eps4 a12
	rsr.excsave1 a10
	wsr.excsave1 a10
	xsr.excsave1 a10
	rsr.excsave2 a10
	wsr.excsave2 a12
	xsr.excsave2 a10
	rsr.excsave3 a10
	wsr.excsave3 a10
	xsr.excsave3 a10
	rsr.excsave4 a10
	wsr.excsave4 a10
	xsr.excsave4 a10
	rsr.intenable a10
	wsr.intenable a12
	xsr.intenable a12
	rsr.ps a12
	wsr.ps a12
	xsr.ps a12
	rsr.exccause a10
	wsr.exccause a12
	xsr.exccause a12
	rsr.debugcause a12
	wsr.debugcause a12
	xsr.debugcause a12
	rsr.ccount a12
	wsr.ccount a12
	xsr.ccount a12
	rsr.icount a12
	wsr.icount a10
	xsr.icount a10
	rsr.icountlevel a12
	wsr.icountlevel a12
	xsr.icountlevel a12
	rsr.excvaddr a12
	wsr.excvaddr a10
	xsr.excvaddr a10
	rsr.ccompare0 a12
	wsr.ccompare0 a12
	xsr.ccompare0 a12
	rsr.ccompare1 a10
	wsr.ccompare1 a12
	xsr.ccompare1 a12
	rsr.ccompare2 a10
	wsr.ccompare2 a10
	xsr.ccompare2 a12
	rsr.misc0 a10
	wsr.misc0 a10
	xsr.misc0 a10
	rsr.misc1 a12
	wsr.misc1 a10
	xsr.misc1 a12
	rsr.176 a12
	rsr.208 a12
	rsr.interrupt a10
	rsr.prid a12
	wsr.intset a12
	wsr.intclear a10
