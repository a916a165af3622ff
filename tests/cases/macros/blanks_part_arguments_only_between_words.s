# targets: arc xtensa-lx106
	.data
	.macro show a, b, c
	.ascii "<\a|\b|\c>"
	.endm
	show 3 4
	show 3 -4
	show (3) 4
	show (1 2) , [x y] z
	show a + b  c
	show a/* gone */b , c
	show 1,,3
	show "a b" "c,d"
	show 'a', 'b x
	show x 'c'
	show(1) 2
	show a\b c
