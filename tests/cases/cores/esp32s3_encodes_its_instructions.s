# targets: xtensa-esp32s3
# flags: -W --no-transform
# The instructions that the cases for smaller cores leave out. The dump is that of GNU as.
	rur.accx_0 a10
	wur.accx_0 a12
	rur.accx_1 a10
	wur.accx_1 a12
	rur.qacc_h_0 a10
	wur.qacc_h_0 a10
	rur.qacc_h_1 a12
	wur.qacc_h_1 a10
	rur.qacc_h_2 a10
	wur.qacc_h_2 a10
	rur.qacc_h_3 a12
	wur.qacc_h_3 a10
	rur.qacc_h_4 a12
	wur.qacc_h_4 a12
	rur.qacc_l_0 a10
	wur.qacc_l_0 a10
	rur.qacc_l_1 a12
	wur.qacc_l_1 a10
	rur.qacc_l_2 a10
	wur.qacc_l_2 a12
	rur.qacc_l_3 a10
	wur.qacc_l_3 a10
	rur.qacc_l_4 a10
	wur.qacc_l_4 a10
	rur.sar_byte a10
	wur.sar_byte a10
	rur.fft_bit_width a10
	wur.fft_bit_width a10
	rur.ua_state_0 a12
	wur.ua_state_0 a12
	rur.ua_state_1 a10
	wur.ua_state_1 a10
	rur.ua_state_2 a10
	wur.ua_state_2 a12
	rur.ua_state_3 a12
	wur.ua_state_3 a10
	ee.wr_mask_gpio_out a10, a12
	ee.set_bit_gpio_out 255
	ee.clr_bit_gpio_out 170
	ee.get_gpio_in a10
	ee.vld.128.ip q2, a12, -1376
	ee.ld.128.usar.ip q2, a12, -256
	ee.vld.128.xp q7, a10, a12
	ee.vldbc.16.xp q2, a12, a0
	ee.vldbc.32.xp q2, a12, a0
	ee.vldbc.8.xp q7, a10, a12
	ee.ld.128.usar.xp q7, a10, a12
	ee.vld.h.64.ip q2, a12, -128
	ee.vld.l.64.ip q2, a12, -688
	ee.vld.h.64.xp q2, a12, a0
	ee.vld.l.64.xp q7, a10, a12
	ee.vldbc.16 q2, a12
	ee.vldbc.32 q2, a12
	ee.vldbc.8 q2, a12
	ld.qr q2, a12, -96
	ee.vldbc.16.ip q2, a12, 224
	ee.vldbc.32.ip q2, a12, -344
	ee.vldbc.8.ip q2, a12, 112
	ee.vldhbc.16.incp q2, q4, a0
	{ format_32; ee.ldxq.32 q7, q2, a12, 3, 7 }
	{ format_32; ee.ldf.128.ip f12, f0, f15, f10, a12, -16 }
	{ format_32; ee.ldf.128.xp f10, f12, f0, f15, a10, a12 }
	{ format_32; ee.ldf.64.ip f10, f12, a0, -416 }
	ee.ldf.64.xp f15, f10, a12, a0
	ee.vst.128.xp q2, a12, a0
	ee.vst.h.64.xp q2, a12, a0
	ee.vst.l.64.xp q2, a12, a0
	ee.vst.h.64.ip q2, a12, -688
	ee.vst.l.64.ip q2, a12, -128
	st.qr q2, a12, -96
	ee.vst.128.ip q2, a12, -1376
	{ format_32; ee.stxq.32 q7, q2, a12, 3, 7 }
	{ format_32; ee.stf.128.ip f10, f12, f0, f15, a10, 112 }
	{ format_32; ee.stf.128.xp f0, f15, f10, f12, a0, a15 }
	{ format_32; ee.stf.64.ip f15, f10, a12, -688 }
	ee.stf.64.xp f10, f12, a0, a15
	ee.ldqa.s16.128.ip a10, -256
	ee.ldqa.s8.128.ip a12, -1376
	ee.ldqa.u16.128.ip a10, -256
	ee.ldqa.u8.128.ip a12, -1376
	ee.ld.qacc_h.l.128.ip a10, -256
	ee.ld.qacc_l.l.128.ip a12, -1376
	ee.ld.ua_state.ip a12, -1376
	ee.st.ua_state.ip a10, -256
	ee.st.qacc_h.l.128.ip a10, -256
	ee.st.qacc_l.l.128.ip a10, -256
	ee.ld.accx.ip a12, -688
	ee.st.accx.ip a12, -688
	ee.ld.qacc_h.h.32.ip a10, -64
	ee.ld.qacc_l.h.32.ip a12, -344
	ee.st.qacc_h.h.32.ip a12, -344
	ee.st.qacc_l.h.32.ip a12, -344
	ee.ldqa.s16.128.xp a10, a12
	ee.ldqa.s8.128.xp a10, a12
	ee.ldqa.u16.128.xp a10, a12
	ee.ldqa.u8.128.xp a10, a12
	ee.zero.accx
	ee.zero.qacc
	ee.mov.s16.qacc q4
	ee.mov.s8.qacc q4
	ee.mov.u16.qacc q2
	ee.mov.u8.qacc q4
	ee.srcmb.s16.qacc q4, a0, 1
	ee.srcmb.s8.qacc q2, a12, 0
	ee.srs.accx a10, a12, 0
	ee.vzip.16 q2, q4
	ee.vzip.32 q2, q4
	ee.vzip.8 q2, q4
	ee.vunzip.16 q2, q4
	ee.vunzip.32 q2, q4
	ee.vunzip.8 q2, q4
	ee.andq q7, q2, q4
	ee.orq q7, q2, q4
	ee.xorq q2, q4, q0
	mv.qr q2, q4
	ee.movi.32.a q2, a12, 3
	ee.movi.32.q q2, a12, 3
	ee.zero.q q2
	ee.notq q2, q4
	ee.vadds.s16 q7, q2, q4
	ee.vadds.s32 q7, q2, q4
	ee.vadds.s8 q2, q4, q0
	ee.vsubs.s16 q2, q4, q0
	ee.vsubs.s32 q2, q4, q0
	ee.vsubs.s8 q7, q2, q4
	ee.vmax.s16 q7, q2, q4
	ee.vmax.s32 q7, q2, q4
	ee.vmax.s8 q7, q2, q4
	ee.vmin.s16 q7, q2, q4
	ee.vmin.s32 q7, q2, q4
	ee.vmin.s8 q2, q4, q0
	ee.vcmp.eq.s16 q2, q4, q0
	ee.vcmp.eq.s32 q2, q4, q0
	ee.vcmp.eq.s8 q2, q4, q0
	ee.vcmp.gt.s16 q7, q2, q4
	ee.vcmp.gt.s32 q2, q4, q0
	ee.vcmp.gt.s8 q2, q4, q0
	ee.vcmp.lt.s16 q2, q4, q0
	ee.vcmp.lt.s32 q2, q4, q0
	ee.vcmp.lt.s8 q7, q2, q4
	ee.vmul.s16 q7, q2, q4
	ee.vmul.s8 q7, q2, q4
	ee.vmul.u16 q2, q4, q0
	ee.vmul.u8 q2, q4, q0
	{ format_32; ee.vadds.s16.ld.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vadds.s32.ld.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vadds.s8.ld.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vsubs.s16.ld.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vsubs.s32.ld.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vsubs.s8.ld.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmax.s16.ld.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vmax.s32.ld.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmax.s8.ld.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmin.s16.ld.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmin.s32.ld.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmin.s8.ld.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vmul.s16.ld.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmul.s8.ld.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmul.u16.ld.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmul.u8.ld.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vadds.s16.st.incp q2, a12, q0, q7, q2 }
	{ format_32; ee.vadds.s32.st.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vadds.s8.st.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vsubs.s16.st.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vsubs.s32.st.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vsubs.s8.st.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmax.s16.st.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmax.s32.st.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmax.s8.st.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmin.s16.st.incp q2, a12, q0, q7, q2 }
	{ format_32; ee.vmin.s32.st.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmin.s8.st.incp q0, a15, q2, q4, q0 }
	{ format_32; ee.vmul.s16.st.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmul.s8.st.incp q7, a10, q4, q0, q7 }
	{ format_32; ee.vmul.u16.st.incp q4, a0, q7, q2, q4 }
	{ format_32; ee.vmul.u8.st.incp q4, a0, q7, q2, q4 }
	ee.vrelu.s16 q7, a10, a12
	ee.vrelu.s8 q2, a12, a0
	ee.vprelu.s16 q7, q2, q4, a0
	ee.vprelu.s8 q4, q0, q7, a10
	{ format_32; ee.cmul.s16.ld.incp q2, a12, q0, q7, q2, 3 }
	{ format_32; ee.cmul.s16.st.incp q2, a12, q0, q7, q2, 3 }
	ee.cmul.s16 q7, q2, q4, 3
	ee.vmulas.s16.accx q2, q4
	ee.vmulas.s8.accx q2, q4
	ee.vmulas.u16.accx q2, q4
	ee.vmulas.u8.accx q2, q4
	ee.vmulas.s16.qacc q2, q4
	ee.vmulas.s8.qacc q2, q4
	ee.vmulas.u16.qacc q2, q4
	ee.vmulas.u8.qacc q2, q4
	{ format_32; ee.vmulas.s16.accx.ld.ip q4, a0, 192, q2, q4 }
	{ format_32; ee.vmulas.s8.accx.ld.ip q2, a12, -256, q7, q2 }
	{ format_32; ee.vmulas.u16.accx.ld.ip q2, a12, -352, q7, q2 }
	{ format_32; ee.vmulas.u8.accx.ld.ip q4, a0, 192, q2, q4 }
	{ format_32; ee.vmulas.s16.qacc.ld.ip q4, a0, 192, q2, q4 }
	{ format_32; ee.vmulas.s8.qacc.ld.ip q2, a12, -256, q7, q2 }
	{ format_32; ee.vmulas.u16.qacc.ld.ip q2, a12, -352, q7, q2 }
	{ format_32; ee.vmulas.u8.qacc.ld.ip q4, a0, 192, q2, q4 }
	{ format_32; ee.vmulas.s16.accx.ld.xp q7, a10, a12, q0, q7 }
	{ format_32; ee.vmulas.s8.accx.ld.xp q0, a15, a10, q4, q0 }
	{ format_32; ee.vmulas.u16.accx.ld.xp q7, a10, a12, q0, q7 }
	{ format_32; ee.vmulas.u8.accx.ld.xp q7, a10, a12, q0, q7 }
	{ format_32; ee.vmulas.s16.qacc.ld.xp q0, a15, a10, q4, q0 }
	{ format_32; ee.vmulas.s8.qacc.ld.xp q2, a12, a0, q7, q2 }
	{ format_32; ee.vmulas.u16.qacc.ld.xp q2, a12, a0, q7, q2 }
	{ format_32; ee.vmulas.u8.qacc.ld.xp q2, a12, a0, q7, q2 }
	ee.vmulas.s16.qacc.ldbc.incp q4, a0, q7, q2
	ee.vmulas.s8.qacc.ldbc.incp q2, a12, q0, q7
	ee.vmulas.u16.qacc.ldbc.incp q7, a10, q4, q0
	ee.vmulas.u8.qacc.ldbc.incp q2, a12, q0, q7
	{ format_32; ee.vmulas.s16.accx.ld.ip.qup q2, a12, -352, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.s8.accx.ld.ip.qup q2, a12, -352, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.u16.accx.ld.ip.qup q2, a12, -352, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.u8.accx.ld.ip.qup q7, a10, 496, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.s16.qacc.ld.ip.qup q2, a12, -352, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.s8.qacc.ld.ip.qup q2, a12, -352, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.u16.qacc.ld.ip.qup q2, a12, -352, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.u8.qacc.ld.ip.qup q2, a12, -256, q7, q2, q4, q0 }
	{ format_32; ee.vmulas.s16.accx.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.s8.accx.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.u16.accx.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.u8.accx.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.s16.qacc.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.s8.qacc.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.u16.qacc.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.u8.qacc.ld.xp.qup q7, a10, a12, q0, q7, q2, q4 }
	{ format_32; ee.vmulas.s16.qacc.ldbc.incp.qup q2, a12, q7, q7, q4, q4 }
	{ format_32; ee.vmulas.s8.qacc.ldbc.incp.qup q2, a12, q7, q7, q4, q4 }
	{ format_32; ee.vmulas.u16.qacc.ldbc.incp.qup q2, a12, q7, q7, q4, q4 }
	{ format_32; ee.vmulas.u8.qacc.ldbc.incp.qup q7, a10, q4, q0, q2, q2 }
	{ format_32; ee.vsmulas.s16.qacc.ld.incp q4, a0, q7, q2, 4 }
	ee.vsmulas.s16.qacc q2, q4, 0
	{ format_32; ee.vsmulas.s8.qacc.ld.incp q2, a12, q0, q7, 10 }
	ee.vsmulas.s8.qacc q2, q4, 0
	ee.slci.2q q2, q4, 0
	ee.srci.2q q2, q4, 0
	ee.slcxxp.2q q2, q4, a0, a15
	ee.srcxxp.2q q0, q7, a10, a12
	ee.vsl.32 q2, q4
	ee.vsr.32 q2, q4
	ee.srcq.128.st.incp q2, q4, a0
	{ format_32; ee.src.q.ld.ip q4, a0, -832, q2, q4 }
	{ format_32; ee.src.q.ld.xp q7, a10, a12, q0, q7 }
	ee.src.q.qup q7, q2, q4
	ee.src.q q7, q2, q4
	{ format_32; ee.fft.ams.s16.ld.incp q2, a12, q0, q7, q2, q4, q0, 1 }
	{ format_32; ee.fft.ams.s16.ld.incp.uaup q2, a12, q0, q7, q2, q4, q0, 1 }
	{ format_32; ee.fft.ams.s16.ld.r32.decp q2, a12, q0, q7, q2, q4, q0, 1 }
	ee.bitrev q2, a12
	{ format_32; ee.fft.r2bf.s16.st.incp q4, q0, q7, a10, 3 }
	ee.fft.r2bf.s16 q4, q0, q7, q2, 1
	{ format_32; ee.fft.cmul.s16.ld.xp q7, a10, a12, q0, q7, q2, 4 }
	{ format_32; ee.fft.cmul.s16.st.xp q4, q0, q7, a10, a12, 0, 0, 3 }
	{ format_32; ee.fft.ams.s16.st.incp q0, q7, a10, a12, q0, q7, q2, 1 }
	ee.fft.vst.r32.decp q4, a0, 1
