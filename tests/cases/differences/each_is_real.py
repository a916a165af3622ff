"""For each difference in docs/differences.md: we do as it says, and GNU as does otherwise.

In a source ' / ' stands for a line's end. Listings, outputs and files as saved are tested elsewhere.
"""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from harness.agreement import run
from harness.cases import GNU_AS, SKIP_STATUS


@dataclass(frozen=True)
class Row:
    source: str
    error: str = ""  # we refuse it with these words; GNU as accepts it or crashes
    warning: str = ""  # we warn with these words; GNU as makes the same object in silence
    like: str = ""  # we make what GNU as makes of this source
    code: str = ""  # our object holds these bytes, and that of GNU as does not
    assembles: bool = False  # any right object will do; GNU as makes none
    flags: str = ""


COMMON = [
    Row(".byte 7/0", error="division by zero"),
    Row("nop / /* open", error="never closed"),
    Row('.ascii "open', error="unterminated"),
    Row(".bss / .space 0x140000000", error="4 GiB"),
    Row(".bss / .p2align 32", error="exponent"),
    Row(".octa 0x10000000000000000 + 1", error="wider than"),
    Row(".word \u00a01", error="U+00A0"),
    Row(".word \u20131", error="U+2013"),
    Row(".comm c, 4 / .bss / c:", error="already defined"),
    Row(".data / .org never", error=".org"),
    Row(".size , 2", error="symbol name"),
    Row(".data / .org . + .data", error="cannot apply"),
    Row(".bss / .p2align -1", error="exponent"),
    Row('.file 1 "a" / .loc 1 1 / .loc 1 0 / .text 1 / .loc 1 2 view .Lv', assembles=True),
    Row('.long ""', error="cannot be empty"),
    Row(".symver f, f@@@V1 / .symver f, f@V1, remove / f:", code=b"f@V1\0".hex()),
    Row('.section a, "0x800"', like='.section a, "0x800" / .balign 4'),
    Row(".byte 1 /* one */", like=".byte 1", flags="-f"),
    Row("#NO_APP / .byte 1 /* one */", like=".byte 1"),
    Row('.section a, "", @9 / .zero 24', code="000000000100000008000000"),
    Row(".mri 1", error="MRI"),
    Row('.stabs "a", 32, 0, 0,', error="expected"),
    Row(".byte -255", warning="-255"),
    Row(".data / .octa -1 + 2", like=".data / .octa 1"),
    Row(".data / .sleb128 0x80000000000000000000", like=".data / .fill 11, 1, 0x80 / .byte 4"),
    Row(".data / .quad (1 << 63)/-1", like=".data / .quad 1 << 63"),
    Row(".data / .org .La + 4 / .La = 4", like=".data / .org 8"),
    Row(".data / .Ls: .byte 1 / .balign 8 / .La = (. - .Ls) * 1 / .Lb = .La + 1 / .byte .Lb",
        like=".data / .byte 1 / .balign 8 / .byte 9"),
    Row(".data / .Lv = 1 / .eqv .Ls, .Lv*2 + .Lv*3 / .byte .Ls / .Lv = 2 / .byte .Ls",
        like=".data / .byte 5, 10"),
    Row(".data / .long h / .eqv h, . / .byte 1 / .long h",
        like=".data / .long h / .byte 1 / .long . / h:"),
    Row(".data / .global a / b: .set a, b + .Ll / .Ll = 4",
        like=".data / .global a / b: .set a, b + 4"),
    Row(".data / .weak a / .eqv .Lb, c + 4 / .eqv a, .Lb + 4 / c:",
        like=".data / .weak a / c: .set a, c + 8"),
    Row(".data / .global a / .eqv a, . + 4", like=".data / .global a / .set a, . + 4"),
    Row(".eqv .La, far + 4 / .eqv .Lb, .La + 4 / .set .Lc, .Lb / .long .Lc", like=".long far + 8"),
    Row(".section .data / a: .byte 1", like="a: .byte 1", flags="-R"),
    Row(".bss / nop", error="no contents"),
    Row(".section a, #alloc, #write", like='.section a, "aw"'),
    Row('.section .init_array, "awE", @init_array, 4', like='.section .init_array, "aw"'),
    Row('.base64 "AQID"', like=".byte 1, 2, 3"),
    Row(".errif 0 / .warnif 0", like=" "),
    Row(".rept 2 / .byte \\+ / .endr", like=".byte 0, 1"),
    Row(".macro m / .Ln = .Ln + 1 / .if .Ln < 150 / m / .endif / .endm / .Ln = 0 / m", like=" "),
    Row(".data / .octa -0", like=".data / .octa 0"),
    Row(".data / .La: .fill 13, 4, 1 / .sleb128 . - .La", like=".data / .fill 13, 4, 1 / .byte 52"),
    Row(".data / .ds .Ln / .Ln = 3", like=".data / .space .Ln / .Ln = 6"),
    Row(".word 0UL, 0U, 0L", like=".word 0, 0, 0"),
    Row('.if 0 / .ifeqs "a" b / .endif / .endif', like=" "),
    Row('.macro m / "a" : / .endm / m', like="a:"),
    Row('.ascii"a"', like='.ascii "a"'),
    Row("\ufeffa: nop", like="a: nop"),
    Row(".byte\f1", like=".byte 1"),
]

XTENSA = [
    Row("slli a2, a3, 32", error="31"),
    Row("movi a2, 1 2", error="expected a comma"),
    Row("movi a2, 08", error="octal"),
    Row("movi a2, 1.5", error="floating-point"),
    Row("a: .dcb.s 1, 1.5 / b: .byte 1", like="a: .float 1.5 / b: .byte 1"),
    Row("call0 f + .Ln / .Ln = 4", assembles=True),
    Row("MOV A2, SP", like="mov a2, sp"),
    Row(".begin longcalls / call0 f / .end longcalls / call0 g", code="010000 c00000 050000"),
    Row("beqz a2, outside / .rept 40 / ret / .endr", assembles=True),
    Row("nop / j 1f / .rept 70000 / addi a2, a2, 100 / .endr / 1: nop", assembles=True),
    Row("j.l outside, a9 / .subsection 1 / nop", assembles=True),
    Row("beqz a2, 1f / callx0 a2 / xor a2, a2, a2 / .align 256 / 1: nop", assembles=True),
    Row("a: _sub a2, a5, a7 / b: .sleb128 b - a", flags="--no-transform", code="7025c0 03"),
    Row(".space 9 / beqz a2, 1f / .align 4 / 1:", flags="--workaround-b-j-loop-end", assembles=True),
    Row(".begin literal_prefix .p / .literal .L1, 0x11223344 / .section .init / call0 f / "
        ".end literal_prefix", flags="--text-section-literals", code="44332211"),
    Row("nop", like="nop", flags="--no-separate-prop-tables"),
    Row("nop", like="nop", flags="--dynconfig=xtensa_lx106.so"),
]

ARC = [
    Row("neg 0, r1", like="rsub 0, r1, 0"),
    Row("adcs 0, 1000, r2", code="262e be70"),
    Row("vasls2h 0, r1, r2", code="2129 be80"),
    Row("brhi r0, -1, 8", like="brlo -1, r0, 8"),
    Row("bl sd", like="bl @sd"),
    Row(".cpu arc700 / lr r0, [pid]", like=".cpu arc700 / lr r0, [0x409]"),
    Row("lr r0, [status32 + 4]", like="lr r0, [14]"),
    Row(".global debug / debug: lr r0, [debug]", like=".global debug / debug: lr r0, [5]"),
    Row("add r0, pcl, e + 8@pcl", like="add r0, pcl, e@pcl + 8"),
    Row("nop / .skip 4 / mov r0, e - .", like="nop / .word 0 / mov r0, e - ."),
    Row("breq.t r0, e, 1f / 1: nop", like="breq.t r0, e, 8 / nop"),
    Row("b.d 8 / .short 0x78e0 / b 8", like="b.d 8 / nop_s / b 8"),
    Row("ldh r0, [r1, 2f - 1f] / 1: nop_s / 2:", flags="-mrelax", like="ldh r0, [r1, 2f - 1f] / 1: nop_s / 2:"),
    Row("bl 1f / 1: nop", flags="-mrelax", like="bl 4 / nop"),
    Row(".cpu HS / nop", flags="-mcpu=em", code=b"archs".hex()),
    Row(".lcomm a, 100", like=".lcomm a, 100, 16"),
    Row(".extCondCode is_Busy, 0x14 / add.is_busy r1, r1, r2", code="c021 9400"),
    Row(".extAuxRegister MulHi2, 0x912, w / sr r0, [MulHi2]", code="2b20 800f 0000 1209"),
    Row(".extCoreRegister mlo, 57, r, can_shortcut / mov r0, mlo", code="0a20 400e"),
    Row(".extInstruction f, 7, 1, / SUFFIX_NONE, SYNTAX_3OP",
        like=".extInstruction f, 7, 1, SUFFIX_NONE, SYNTAX_3OP"),
    Row(".data / .dc.x 0", like=".data / .space 10"),
    Row(".type f, @gnu_indirect_function / f: nop / bl f", code="0208 0000"),
    Row("brhi -2, -1, 8", error="no form"),
    Row("bl f + 4@plt", error="no offset"),
    Row("mov r0, 1 + r2", error="must come first"),
    Row("mov r0, R1", error="@R1"),
    Row("mcmp r0, [cm:r1], [cm:r2], r3", flags="-mcpu=nps400", error="again"),
    Row("add r0, a + 100, 100", error="long immediate"),
    Row("add.nt r0, r0, 5", error="suffix"),
    Row("jli_s 1024", error="1023"),
    Row("bl_s f@plt", error="@plt"),
    Row(".short e - .", error="cannot"),
    Row(".extInstruction f, 7, 0x81, SUFFIX_FLAG, SYNTAX_3OP", error="minor opcode"),
    Row("mov r0, @b - @a + 4 / a: b:", warning="groups"),
    Row("mov r0, r62", warning="no register"),
    Row("mov r0, 0x100000001", warning="32 bits"),
    Row("mpyd r1, r2, r3", warning="even"),
    Row("b.d 8", warning="delay slot"),
    Row("lr r0, [aux_irq_lv12]", warning="arc700"),
    Row("lr r0, [int_vektor_base]", warning="int_vector_base"),
    Row(".extCoreRegister input, 40, r, can_shortcut / mov input, r0", warning="input"),
]


def assemble(program: str, source: str, flags: str, output: str) -> tuple[int, str]:
    Path("in.s").write_text(source.replace(" / ", "\n") + "\n", encoding="utf-8")
    return run(program, *flags.split(), "in.s", "-o", output)


def identical(first: str, second: str) -> bool:
    return run("isagen", "diff", first, second)[0] == 0


def fault_of(target: str, row: Row) -> str:
    gnu, gnu_says = assemble(GNU_AS[target], row.source, row.flags, "gnu.o")
    ours, we_say = assemble(f"{target}-as", row.source, row.flags, "ours.o")
    if ours != bool(row.error) or row.error not in we_say or row.warning not in we_say:
        return f"status {ours}: {we_say}"
    if row.error:
        is_refused = gnu == 1 and "nternal error" not in gnu_says and "Fatal" not in gnu_says
        return f"GNU as refuses it too: {gnu_says}" if is_refused else ""
    if row.warning:
        return "" if identical("gnu.o", "ours.o") and not gnu_says else f"GNU as differs: {gnu_says}"
    if gnu == 0 and identical("gnu.o", "ours.o"):
        return "GNU as makes the same object"
    if row.assembles:
        return "" if gnu else "GNU as assembles it"
    if row.code:
        return "" if bytes.fromhex(row.code) in Path("ours.o").read_bytes() else "other bytes"
    assemble(GNU_AS[target], row.like, "", "like.o")
    return run("isagen", "diff", "like.o", "ours.o")[1]


def main() -> int:
    if not all(map(shutil.which, [*GNU_AS.values(), *(f"{target}-as" for target in GNU_AS)])):
        return SKIP_STATUS
    faults = [f"{target}: {row.source}: {fault}"
              for target, rows in (("arc", COMMON + ARC), ("xtensa-lx106", COMMON + XTENSA))
              for row in rows if (fault := fault_of(target, row))]
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
