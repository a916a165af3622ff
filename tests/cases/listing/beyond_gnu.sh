# A listing goes to a file, shows messages and loops, and breaks at .eject without a page height.
needs xtensa-lx106-as

printf '.psize 0\n.data\n.byte 1; .warning "mind"\n.eject\n.rept 2\n.byte 0xab\n.endr\n' >in.s
exits 0 xtensa-lx106-as -ahl=in.lst in.s
test ! -s stdout
equal 1 "$(grep -c 'page [0-9]' in.lst)"
holds in.lst '****  Warning: mind'
holds in.lst $'   7 0001 ABAB     \t.endr'

exits 0 xtensa-lx106-as -ag -o x.o in.s
holds stdout $' output file   \t: x.o'
exits 1 xtensa-lx106-as -al=in.s in.s
holds in.s .psize
