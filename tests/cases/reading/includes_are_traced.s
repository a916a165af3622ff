# targets: arc xtensa-lx106
	.include "data/outer.inc"
	.include "data/absent.inc"
