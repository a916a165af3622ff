# One dash or two, prefixes, runs of letters and response files all mean the same.
needs arc-as

mkdir 'a folder'
echo '.byte N' >'a folder/n.inc'
printf '.Lkept:\n.include "n.inc"\n.warning\n' >in.s
arc-as -W -L -I 'a folder' --defsym N=7 -mcpu=arc700 -o wanted.o in.s

same() {
    exits 0 arc-as "$@"
    cmp wanted.o got.o
    test ! -s stderr
    rm got.o
}
same -WL '-Ia folder' -defsym=N=0x7 -mcpu arc700 -ogot.o in.s
same in.s --no-w -keep --defs N=07 --defsym N=9 -mcpu=arc700 -LI 'a folder' -o got.o
same -W -L -I 'a folder' --defsym N=7 -mcpu=arc700 -o got.o - <in.s
printf '%s\r\n' '-W -I "a folder"' "@nested 'in.s'" >words
echo '-L --defsym N\=7 -mcpu=arc700' >nested
same @words -o got.o

refused() {
    local message=$1
    shift
    exits 1 arc-as "$@" </dev/null
    holds stderr "$message"
}
refused "did you mean '--defsym'" --defsim N=1
refused "'--gdwarf' is ambiguous" --gdwarf
refused "unrecognized option '-gdwarf-6'" -gdwarf-6
refused "'-o' needs a value" -o
refused 'takes no value' --warn=yes
refused "takes error|warning, not 'loud'" --size-check=loud
refused "takes NAME=VALUE, not 'N'" --defsym N
refused arc700 -mcpu=z80
refused 'not supported' --mri
echo @circle >circle
refused 'name itself' @circle
test ! -e a.out
