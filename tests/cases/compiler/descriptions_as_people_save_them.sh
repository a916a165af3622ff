# Each way of saving a description gives the same tables, or a message that names the cause.
needs isagen iconv

mkdir clean saved
cp "$SOURCE/docs/examples/rv32i.isa" clean/
isagen compile clean/rv32i.isa -o wanted.c

same() {
    "$@" <clean/rv32i.isa >saved/rv32i.isa
    if cmp -s clean/rv32i.isa saved/rv32i.isa; then
        echo "nothing was changed by: $*" >&2
        return 1
    fi
    isagen compile saved/rv32i.isa | cmp - wanted.c
}
with_mark() { printf '\357\273\277' && cat; }

same sed 's/$/\r/'
same with_mark
same head -c -1
same sed 's/$/ \t/'
same sed 's/  */\t/g'
same sed 's/# ---- The target/& “as typed” – in any script: 目标/'
same sed 's/\(opcode=0x[0-9]*\) funct3/\1, funct3/; s/0x00100073/0x0010_0073/'

refused() {
    local message=$1
    shift
    "$@" <clean/rv32i.isa >saved/rv32i.isa
    exits 1 isagen compile saved/rv32i.isa -o none.c
    holds stderr "$message"
    equal 1 "$(grep -c error: stderr)"
    test ! -e none.c
}
refused "is UTF-16; save it as UTF-8" iconv -f UTF-8 -t UTF-16
refused "carriage return (CR) alone" tr '\n' '\r'
refused "U+201C (typographic double quote)" sed 's/"rv32i"/“rv32i”/'
refused "U+00A0 (non-breaking space)" sed 's/^insn lui /insn lui\xc2\xa0/'
refused "U+2013" sed '/^alias mv/s/->/–>/'
refused "characters beyond ASCII" sed 's/^alias mv/alias mv\xe9/'
