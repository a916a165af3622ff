	.byte 2
	.include "data/inner.inc"
