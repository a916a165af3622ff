# targets: arc
	.cpu arc700
	lr r0, [pid]
