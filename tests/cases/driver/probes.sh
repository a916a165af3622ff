# What build systems ask before they trust an assembler.
needs arc-as xtensa-lx106-as

exits 0 arc-as --version --no-such-option absent.s
head -n 1 stdout | grep -qx 'GNU assembler (isagen [0-9.]*) 2\.40'
holds stdout "not GNU's"
exits 0 xtensa-lx106-as -version
holds stdout lx106

exits 0 arc-as -v -o empty.o </dev/null
grep -q '^GNU assembler version 2\.40 (arc)' stderr
test -s empty.o

exits 0 xtensa-lx106-as --help
holds stdout --defsym=NAME=VALUE
holds stdout longcalls
exits 0 arc-as --target-help
holds stdout -mcpu=
lacks stdout --defsym

exits 0 arc-as --noexecstack -Z -o /dev/null </dev/null
exits 0 arc-as --statistics -o /dev/null </dev/null
holds stderr 'total time in assembly'
