# targets: arc xtensa-lx106
# flags: -Inowhere -I data
	.data
	.include "macros.inc"
	five
