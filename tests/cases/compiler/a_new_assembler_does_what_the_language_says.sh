# What neither stock architecture uses. The bytes are worked out from the description.
needs isagen readelf

cat >toy.isa <<END
isagen 1
include "$HERE/../inspect/data/toy.isa"
set big_endian = true, elf_machine = 0x1234

format long
{
  code:8, data:4, base:4, value:16
}
reloc R_TOY_LOW = 1, R_TOY_CALL = 2
modifier low = signed(value[7:0])
operand low = signed(imm)  reloc R_TOY_LOW@low

insn ld   rd, "[" rs "+" t "]"  : op=8
insn addi rd, "#" low           : op=9
insn lil  R[data], signed(value) : code=0b1111_0000, base=0

# An alias may name a later one, and a step with labels may be part of another.
alias twice x, to -> sub x, x, x; skip_if x, to; skip_if x, to
alias skip_if x, to -> bnez x, over; j to; over:
alias call to -> j 0  marks R_TOY_CALL(to)  if constant(to)
  -> li r15, 0  marks R_TOY_CALL(to)
choose li x, v -> li x, v -> lil x, v
END
isagen build toy.isa

cat >in.s <<'END'
# Here '#' starts a comment, though in operands it is a sign.
top:	ld r1, [r2 + 3]
	ld r1, [r2+1+2]
	addi r4, #0x1ff@low
	addi r4, #later@low
	addi r4, #elsewhere@low
	li r5, 300
	twice r6, top
	call elsewhere
later = 0x280
END
./toy-as in.s -o out.o
readelf -x .text -r out.o >out.txt
holds out.txt "81238123 94ff9480 9400f050 012c1666"
holds out.txt "46025ff7 46025ff5 2f00"
equal "00000008 00000018" "$(awk '/elsewhere/ { print $1 }' out.txt | xargs)"

printf '# 7 "from.S"\n\tfrob\n' | exits 1 ./toy-as -o none.o
holds stderr "from.S:7:"
