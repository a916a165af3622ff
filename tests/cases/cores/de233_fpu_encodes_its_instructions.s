# targets: xtensa-de233_fpu
# flags: -W --no-transform
# The instructions that the cases for smaller cores leave out. The dump is that of GNU as.
	diwbui.p a10
	ldcw a10, a12
	sdcw a10, a12
	add.d f10, f12, f0
	sub.d f15, f10, f12
	mul.d f10, f12, f0
	madd.d f15, f10, f12
	msub.d f15, f10, f12
	round.d a15, f10, 12
	trunc.d a10, f12, 0
	floor.d a15, f10, 12
	ceil.d a10, f12, 0
	utrunc.d a15, f10, 12
	float.d f15, a10, 12
	ufloat.d f10, a12, 0
	mov.d f10, f12
	abs.d f10, f12
	neg.d f10, f12
	un.d b10, f12, f0
	oeq.d b10, f12, f0
	ueq.d b10, f12, f0
	olt.d b15, f10, f12
	ult.d b10, f12, f0
	ole.d b10, f12, f0
	ule.d b10, f12, f0
	maddn.d f15, f10, f12
	divn.d f15, f10, f12
	div0.d f10, f12
	recip0.d f10, f12
	sqrt0.d f10, f12
	rsqrt0.d f10, f12
	nexp01.d f10, f12
	mksadj.d f10, f12
	mkdadj.d f10, f12
	addexp.d f10, f12
	addexpm.d f10, f12
	const.d f10, 12
	cvtd.s f10, f12
	cvts.d f10, f12
	rfrd a10, f12
	wfrd f15, a10, a12
	ldi f10, a12, 1920
	sdi f10, a12, 1920
	ldx f15, a10, a12
	sdx f10, a12, a0
	ldip f10, a12, 1920
	sdip f10, a12, 1920
	ldxp f15, a10, a12
	sdxp f15, a10, a12
