# targets: arc
# flags: -mcpu=hs38
	.cpu ARC700
	mpyh r0, r1, r2
