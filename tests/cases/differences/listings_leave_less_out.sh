# A listing shows literal pools and the comments of standard input, but no group's signature.
needs xtensa-lx106-as

cat >in.s <<'END'
	.literal_position
zeta:	movi a2, 100000 # remark
	.section .a, "axG", @progbits, signature
alpha:	nop
END
exits 0 xtensa-lx106-as --text-section-literals -alsn <in.s
holds stdout $'   1 0000 A0860100 \t\t.literal_position'
holds stdout '# remark'
equal 'zeta alpha' "$(sed -n '/^DEFINED/,/^$/s/.*:[0-9a-f]\{8\} //p' stdout | xargs)"

echo 'int x;' >short.c
printf '# 1 "short.c"\n\tnop\n\tnop\n' >marked.s
exits 0 xtensa-lx106-as -ahln marked.s
holds stdout 'int x;'
lacks stdout ...
