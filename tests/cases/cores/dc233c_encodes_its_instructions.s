# targets: xtensa-dc233c
# flags: -W --no-transform
# The instructions that the cases for smaller cores leave out. The dump is that of GNU as.
	ipf a10, 816
	ihi a10, 816
	iii a10, 816
	ipfl a10, 192
	ihu a10, 192
	iiu a10, 192
	lict a10, a12
	licw a10, a12
	sict a10, a12
	sicw a10, a12
	dpfr a12, 960
	dpfw a12, 960
	dpfro a10, 816
	dpfwo a12, 960
	dhwb a12, 960
	dhwbi a10, 816
	dhi a10, 816
	dii a10, 816
	diwb a10, 192
	diwbi a10, 192
	dpfl a10, 192
	dhu a10, 192
	diu a10, 192
	ldct a10, a12
	sdct a10, a12
	ldpte
	hwwitlba
	hwwdtlba
	rsr.ptevaddr a10
	wsr.ptevaddr a12
	xsr.ptevaddr a10
	rsr.rasid a12
	wsr.rasid a12
	xsr.rasid a10
	rsr.itlbcfg a12
	wsr.itlbcfg a12
	xsr.itlbcfg a12
	rsr.dtlbcfg a12
	wsr.dtlbcfg a10
	xsr.dtlbcfg a10
