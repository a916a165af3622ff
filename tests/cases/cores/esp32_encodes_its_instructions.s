# targets: xtensa-esp32
# flags: -W --no-transform
# The instructions that lx106 lacks. The dump is that of GNU as.
	.align 4
	call4 .+524288
	.align 4
	call8 .-262140
	.align 4
	call12 .-349524
	callx4 a10
	callx8 a10
	callx12 a12
	.align 4
	entry a10, 26208
	retw
	movsp a10, a12
	rotw -1
	l32e a10, a12, -64
	s32e a10, a12, -64
	rfwo
	rfwu
	retw.n
	.align 4
	loop a12, .+244
	.align 4
	loopnez a10, .+208
	.align 4
	loopgtz a10, .+208
	andb b10, b12, b0
	andbc b15, b10, b12
	orb b10, b12, b0
	orbc b10, b12, b0
	xorb b15, b10, b12
	any4 b0, b12
	all4 b12, b12
	any8 b10, b8
	all8 b10, b8
	movf a15, a10, b12
	movt a15, a10, b12
	bf b12, .-82
	bt b12, .-82
	muluh a10, a12, a0
	mulsh a15, a10, a12
	quou a15, a10, a12
	quos a15, a10, a12
	remu a15, a10, a12
	rems a15, a10, a12
	min a15, a10, a12
	max a10, a12, a0
	minu a15, a10, a12
	maxu a15, a10, a12
	sext a12, a0, 22
	clamps a12, a0, 22
	l32ai a10, a12, 960
	s32ri a10, a12, 960
	s32c1i a10, a12, 960
	s32nb a12, a0, 60
	lddr32.p a12
	sddr32.p a12
	read_impwire a10
	setb_expstate 12
	clrb_expstate 10
	wrmsk_expstate a10, a12
	add.s f10, f12, f0
	sub.s f10, f12, f0
	mul.s f10, f12, f0
	madd.s f15, f10, f12
	msub.s f15, f10, f12
	round.s a10, f12, 0
	trunc.s a15, f10, 12
	floor.s a10, f12, 0
	ceil.s a10, f12, 0
	utrunc.s a10, f12, 0
	float.s f15, a10, 12
	ufloat.s f10, a12, 0
	mov.s f10, f12
	abs.s f10, f12
	neg.s f10, f12
	un.s b15, f10, f12
	oeq.s b10, f12, f0
	ueq.s b10, f12, f0
	olt.s b15, f10, f12
	ult.s b10, f12, f0
	ole.s b15, f10, f12
	ule.s b10, f12, f0
	moveqz.s f15, f10, a12
	movnez.s f10, f12, a0
	movltz.s f10, f12, a0
	movgez.s f15, f10, a12
	movf.s f10, f12, b0
	movt.s f10, f12, b0
	rfr a10, f12
	wfr f10, a12
	lsi f10, a12, 960
	ssi f10, a12, 960
	lsx f15, a10, a12
	ssx f15, a10, a12
	lsip f10, a12, 960
	ssip f10, a12, 960
	lsxp f15, a10, a12
	ssxp f15, a10, a12
	maddn.s f15, f10, f12
	divn.s f10, f12, f0
	div0.s f10, f12
	recip0.s f10, f12
	sqrt0.s f10, f12
	rsqrt0.s f10, f12
	nexp01.s f10, f12
	mksadj.s f10, f12
	mkdadj.s f10, f12
	addexp.s f10, f12
	addexpm.s f10, f12
	const.s f10, 12
	f64sig a10, a12
	f64sexp a10, a12, a0
	f64norm a10, a12, a0, 1
	f64rnd a15, a10, a12, 3
	f64iter a15, a10, a12, 3, 1
	f64cmph a15, a10, a12, 0
	f64cmpl a10, a12, a0
	f64addc a10, a12, 3, 1
	f64subc a10, a12, 3, 1
	rf64r a10, 1
	wf64r a12, a0, 1
	umul.aa.ll a10, a12
	mul.aa.ll a10, a12
	mula.aa.ll a10, a12
	muls.aa.ll a10, a12
	mul.ad.ll a12, m2
	mula.ad.ll a12, m2
	muls.ad.ll a12, m2
	mul.da.ll m1, a10
	mula.da.ll m1, a12
	muls.da.ll m1, a12
	mul.dd.ll m1, m2
	mula.dd.ll m1, m2
	muls.dd.ll m1, m2
	mula.da.ll.ldinc m3, a10, m1, a0
	mula.dd.ll.ldinc m3, a10, m1, m2
	mula.da.ll.lddec m3, a10, m1, a0
	mula.dd.ll.lddec m3, a10, m1, m2
	umul.aa.hl a10, a12
	mul.aa.hl a10, a12
	mula.aa.hl a10, a12
	muls.aa.hl a10, a12
	mul.ad.hl a10, m3
	mula.ad.hl a10, m3
	muls.ad.hl a12, m2
	mul.da.hl m1, a10
	mula.da.hl m1, a12
	muls.da.hl m1, a12
	mul.dd.hl m1, m2
	mula.dd.hl m1, m2
	muls.dd.hl m1, m2
	mula.da.hl.ldinc m3, a10, m1, a0
	mula.dd.hl.ldinc m3, a10, m1, m2
	mula.da.hl.lddec m3, a10, m1, a0
	mula.dd.hl.lddec m3, a10, m1, m2
	umul.aa.lh a10, a12
	mul.aa.lh a10, a12
	mula.aa.lh a10, a12
	muls.aa.lh a10, a12
	mul.ad.lh a10, m3
	mula.ad.lh a10, m3
	muls.ad.lh a12, m2
	mul.da.lh m1, a10
	mula.da.lh m1, a12
	muls.da.lh m1, a10
	mul.dd.lh m1, m2
	mula.dd.lh m1, m2
	muls.dd.lh m1, m2
	mula.da.lh.ldinc m3, a10, m1, a0
	mula.dd.lh.ldinc m3, a10, m1, m2
	mula.da.lh.lddec m3, a10, m1, a0
	mula.dd.lh.lddec m3, a10, m1, m2
	umul.aa.hh a10, a12
	mul.aa.hh a10, a12
	mula.aa.hh a10, a12
	muls.aa.hh a10, a12
	mul.ad.hh a12, m2
	mula.ad.hh a12, m2
	muls.ad.hh a10, m3
	mul.da.hh m1, a12
	mula.da.hh m1, a12
	muls.da.hh m1, a10
	mul.dd.hh m1, m2
	mula.dd.hh m1, m2
	muls.dd.hh m1, m2
	mula.da.hh.ldinc m3, a10, m1, a0
	mula.dd.hh.ldinc m3, a10, m1, m2
	mula.da.hh.lddec m3, a10, m1, a0
	mula.dd.hh.lddec m3, a10, m1, m2
	ldinc m2, a12
	lddec m2, a12
	rsr.lbeg a12
	wsr.lbeg a12
	xsr.lbeg a12
	rsr.lend a10
	wsr.lend a12
	xsr.lend a12
	rsr.lcount a12
	wsr.lcount a10
	xsr.lcount a12
	rsr.br a10
	wsr.br a10
	xsr.br a10
	rsr.scompare1 a10
	wsr.scompare1 a10
	xsr.scompare1 a10
	rsr.acclo a10
	wsr.acclo a10
	xsr.acclo a12
	rsr.acchi a12
	wsr.acchi a12
	xsr.acchi a12
	rsr.m0 a12
	wsr.m0 a12
	xsr.m0 a12
	rsr.m1 a10
	wsr.m1 a10
	xsr.m1 a12
	rsr.m2 a12
	wsr.m2 a12
	xsr.m2 a12
	rsr.m3 a12
	wsr.m3 a12
	xsr.m3 a12
	rsr.windowbase a12
	wsr.windowbase a12
	xsr.windowbase a12
	rsr.windowstart a10
	wsr.windowstart a10
	xsr.windowstart a12
	rsr.memctl a12
	wsr.memctl a12
	xsr.memctl a12
	rsr.atomctl a10
	wsr.atomctl a12
	xsr.atomctl a12
	rsr.ibreaka1 a12
	wsr.ibreaka1 a10
	xsr.ibreaka1 a12
	rsr.dbreaka1 a10
	wsr.dbreaka1 a10
	xsr.dbreaka1 a10
	rsr.dbreakc1 a12
	wsr.dbreakc1 a10
	xsr.dbreakc1 a12
	rsr.epc4 a12
	wsr.epc4 a12
	xsr.epc4 a12
	rsr.epc5 a12
	wsr.epc5 a12
	xsr.epc5 a10
	rsr.epc6 a12
	wsr.epc6 a12
	xsr.epc6 a12
	rsr.epc7 a10
	wsr.epc7 a12
	xsr.epc7 a10
	rsr.eps4 a12
	wsr.eps4 a10
	xsr.eps4 a10
	rsr.eps5 a10
	wsr.eps5 a10
	xsr.eps5 a12
	rsr.eps6 a10
	wsr.eps6 a12
	xsr.eps6 a12
	rsr.eps7 a10
	wsr.eps7 a10
	xsr.eps7 a10
	rsr.excsave4 a10
	wsr.excsave4 a12
	xsr.excsave4 a10
	rsr.excsave5 a10
	wsr.excsave5 a10
	xsr.excsave5 a10
	rsr.excsave6 a12
	wsr.excsave6 a12
	xsr.excsave6 a12
	rsr.excsave7 a10
	wsr.excsave7 a12
	xsr.excsave7 a12
	rsr.cpenable a12
	wsr.cpenable a10
	xsr.cpenable a12
	rsr.ccompare1 a10
	wsr.ccompare1 a12
	xsr.ccompare1 a12
	rsr.ccompare2 a10
	wsr.ccompare2 a10
	xsr.ccompare2 a10
	rsr.misc0 a10
	wsr.misc0 a10
	xsr.misc0 a12
	rsr.misc1 a10
	wsr.misc1 a10
	xsr.misc1 a12
	rsr.misc2 a10
	wsr.misc2 a12
	xsr.misc2 a10
	rsr.misc3 a12
	wsr.misc3 a10
	xsr.misc3 a10
	rsr.configid0 a12
	rsr.configid1 a10
	wsr.configid0 a10
	rur.expstate a12
	wur.expstate a10
	rur.threadptr a10
	wur.threadptr a12
	rur.fcr a12
	wur.fcr a12
	rur.fsr a10
	wur.fsr a12
	rur.f64r_lo a12
	wur.f64r_lo a10
	rur.f64r_hi a12
	wur.f64r_hi a10
	rur.f64s a10
	wur.f64s a12
