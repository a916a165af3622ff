# targets: xtensa-esp32s2
# flags: -W --no-transform
# The instructions that the cases for smaller cores leave out. The dump is that of GNU as.
	saltu a15, a10, a12
	salt a10, a12, a0
	rsr.eraccess a10
	wsr.eraccess a12
	xsr.eraccess a10
	rur.gpio_out a10
	wur.gpio_out a12
	wr_mask_gpio_out a10, a12
	set_bit_gpio_out 240
	clr_bit_gpio_out 204
	get_gpio_in a10
