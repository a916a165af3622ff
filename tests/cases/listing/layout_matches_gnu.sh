# Listings are those of GNU as, to the byte, and so are the objects made with them.
needs arc-as xtensa-lx106-as arc-linux-gnu-as xtensa-lx106-elf-as isagen

printf 'int one;\nint two;\nint three;\n' >high.c
printf '\t.byte 9\n\t.byte 8\n' >part.inc
cat >in.s <<'END'
	.title "Heading"
	.sbttl under it
	.psize 24, 40
	.file "high.c"
	.macro pair a
name\a:	.byte \a , 2	# a comment that is longer than the page is wide

	.endm
	.file 1 "high.c"
start:	nop
	.loc 1 2
	nop
	.loc 1 1
	nop
	.data
	pair 1
	.type start, @function
	.nolist
	.byte 3
	.list
	.if 0
	.byte 4
	.elseif 0
	.byte 5
	.else
	.byte 6
	.endif
	.eject
	.include "part.inc"
	.fill 40, 1, 0xab
	.long outside
size = 5
	.section .debug_macinfo
	.asciz "hidden by d"
	.fill 200, 1, 7
	.bss
	.space 3
	.text
END

for pair in arc-linux-gnu:arc xtensa-lx106-elf:xtensa-lx106; do
    ours=${pair#*:}-as
    for options in -al -alm -aln -adhln -acl -als -a '-al --compress-debug-sections' \
        '-al --listing-lhs-width=3 --listing-cont-lines=1'; do
        read -ra words <<<"$options"
        "${pair%:*}-as" "${words[@]}" in.s -o wanted.o >wanted
        "$ours" "${words[@]}" in.s -o got.o >got
        diff wanted got
        isagen diff wanted.o got.o
    done
done
