# targets: arc xtensa-lx106
# 40 "outer.S"
	.warning "forty"
# 7 "inner.h" 1
	.macro speak

	.warning "nine"
	.endm
# 42 "outer.S" 2
	speak
# 1 is only a comment
	.warning "forty-four"
# 0 "" 2
	.warning "fourteen"
	.linefile 90 "other.S"
	.fail 500
	.rept 1
# 300 "loop.S"
	.warning "three hundred"
	.endr
	.warning "ninety-five"
	.line 20
	.warning "twenty-one"
