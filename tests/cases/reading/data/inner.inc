	.byte 3
	.wrod 4
