# targets: arc
	vasls2h 0, r1, r2
	vadds2 r0, r2, 1000
