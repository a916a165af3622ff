"""Random sections, symbols, padding and data, under random options, give GNU's objects.

It steers clear of the cases in docs/differences.md.
"""

import re
import sys
from random import Random

from harness.agreement import Program, search

OPTIONS = ["-L", "--noexecstack", "--execstack", "--no-pad-sections", "--sectname-subst",
           "--strip-local-absolute", "--elf-stt-common=yes", "--traditional-format",
           "--defsym=given=5", "-g", "--gdwarf-5", "--gstabs"]
SECTION_NAMES = [".text", ".data", ".rodata", ".text.f", ".data.v", ".rodata.str1.1", ".init",
                 ".fini", ".init_array", ".ctors", ".note.n", ".sdata", ".gnu.linkonce.t.f",
                 ".gnu.linkonce.d.v", ".literal", ".got", "mine", "other", '"a b"', "%S.x"]
SECTION_KINDS = ['', '', '', ', ""', ', "a"', ', "aw"', ', "ax"', ', "awx", @progbits',
                 ', "aM", @progbits, 4', ', "aMS", %progbits, 1', ', "a", @note', ', "e"', ', "aR"',
                 ', "axG", @progbits, g, comdat', ', "awG", @progbits, h', ', "a?"', ', "0x6"',
                 ', "ao", @progbits, first', ', "ax", @progbits, unique, 2', ', "a", @0x70000001']


class Generator:
    def __init__(self, chance: Random, target: str) -> None:
        self.chance = chance
        self.is_arc = target == "arc"
        self.names = [f"{prefix}{i}" for i in range(2) for prefix in ("s", "t", ".L")]
        self.undefined = chance.sample(self.names, len(self.names))
        self.kinds: dict[str, str] = {}
        self.count = 0

    def fresh(self) -> str:
        self.count += 1
        return f"{self.chance.choice(['n', 'n', '.Ln'])}{self.count}"

    def name(self) -> str:
        return self.chance.choice(self.names)

    def small(self) -> int:
        return self.chance.choice([0, 1, 1, 2, 3, 4, 8, 13])

    def address(self) -> str:
        return self.chance.choice([self.name(), self.name(), ".", "first"]) + self.chance.choice(
            ["", "", "+4", "-1"])

    def section(self) -> str:
        pick = self.chance.choice
        name = pick(SECTION_NAMES)
        kind = self.kinds.setdefault(name, pick(SECTION_KINDS))
        kind = pick([kind] * 6 + ["", "", pick(SECTION_KINDS)])
        return pick([f".section {name}{kind}", f".section {name}{kind}",
                     f".pushsection {name}{pick(['', ', 1'])}{kind}", ".popsection", ".previous",
                     f".text {pick(['', '1', '-1'])}", f".data {pick(['', '2'])}",
                     f".subsection {self.small()}", ".attach_to_group g",
                     f".pushsection {pick(['.bss', '.tbss', '.tdata', '.bss.z', '.sbss', '.noinit'])}\n"
                     f"{self.fresh()}: .zero {self.small()}\n.balign 4\n.popsection",
                     f".pushsection .data\n.struct {self.small()}\n{self.fresh()}: .space 3\n"
                     f".balign 2\n{self.fresh()}: .word 0\n.popsection"])

    def definition(self) -> str:
        pick = self.chance.choice
        name = self.undefined.pop() if self.undefined else self.fresh()
        return pick([f"{name}:"] * 5 + [
            f".{pick(['set', 'equiv'])} {name}, {self.address()}", f".eqv {name}, {self.name()} + 4",
            f".{pick(['set', 'equiv', 'equ'])} {name}, {self.small()}",
            f".comm {name}, {self.small()}{pick(['', ', 4', ', 16'])}",
            f".local {name}\n.comm {name}, {self.small()}, 8", f".tls_common {name}, 4, 4",
            f".lcomm {name}, {self.small()}", f".weakref {name}, {pick(['first', 'outer'])}"])

    def attribute(self) -> str:
        pick = self.chance.choice
        name = self.name()
        kind = pick(["@function", "%object", "STT_FUNC", '"notype"'])
        rare = pick(["@tls_object", "@gnu_unique_object", "@gnu_indirect_function"])
        own = self.fresh()
        return pick([
            f".{pick(['globl', 'globl', 'weak', 'local', 'extern'])} {name}",
            f".{pick(['globl', 'weak', 'hidden', 'internal', 'protected'])} {name}",
            f".type {name}, {kind}", f".size {name}, {self.small()}",
            f".type {own}, {rare}\n{own}:",
            self.version()])

    def version(self) -> str:
        pick = self.chance.choice
        name = self.fresh()
        others = self.chance.sample([f"{name}:", f".globl {name}", f".long {name}", f".weak {name}",
                                     f".type {name}, @function"], 3)
        return "\n".join([f".symver {name}, v{name}{pick(['@', '@', '@@', '@@@'])}V"
                          + pick(["", "", ", local", ", hidden", ", remove"]), *others])

    def padding(self) -> str:
        pick = self.chance.choice
        label = self.fresh()
        return pick([
            f".{pick(['align', 'balign'])} {pick([0, 1, 2, 4, 16])}{pick(['', '', ', 7', ',,3'])}",
            f".p2align {self.small() % 5}{pick(['', ', 0', ', 255, 5'])}",
            f".balign 4\n.{pick(['balignw', 'balignl', 'p2alignw', 'p2alignl'])} 4, 0x1234",
            f".{pick(['space', 'skip', 'zero'])} {self.small()}{pick(['', ', 9', ', 300'])}",
            f".{pick(['ds', 'dcb'])}{pick(['', '.b', '.w', '.l'])} {self.small()}{pick(['', ', 9'])}",
            f".ds.{pick('sdpx')} {self.small()}", f".byte 0\n.dcb.{pick('sd')} {self.small()}, 1.5",
            f".fill {self.small()}, {self.small()}, {pick([0, 1, -2])}",
            f".{pick(['space', 'fill'])} {label}\n.set {label}, {self.small()}",
            f"{label}: .byte 1\n.{pick(['org', 'set .,'])} {label} + {self.small() + 1}",
            f"{label}: .byte 1\n.space 4 - (. - {label})", f".nop {self.small()}"])

    def data(self) -> str:
        pick = self.chance.choice
        label = self.fresh()
        size = pick(["byte", "short", "hword", "2byte", "word", "int", "4byte", "long", "dc.a",
                     "quad", "8byte", "octa", "dc", "dc.b", "dc.l", "uleb128", "sleb128"])
        return pick([
            f".{size} {self.small()}, -{self.small() + 1}",
            f".{pick(['word', 'int', 'long', '4byte', 'dc.a'])} {self.address()}",
            f".{pick(['word', 'int', 'long', '4byte', 'dc.a'])} {self.address()}",
            f"{label}: {self.padding()}\n.{pick(['byte', 'short', 'long', 'uleb128'])} . - {label}",
            f'.{pick(["ascii", "asciz", "string", "string16", "string32", "string64"])} '
            + pick(['""', '"a"', '"a\\n", "b"', '"a" "b"']),
            f".{pick(['float', 'single', 'double', 'dc.s', 'dc.d'])} "
            + pick(["0", "-1.5", "0f2e3", "inf", "-nan", "1e-40"]),
            f'.incbin "random.s", {self.small() % 3}, 2',
            f".reloc ., {pick(['BFD_RELOC_NONE', 'BFD_RELOC_32'])}, "
            f"{pick(['first', '. + 4', 'outer - 1', '7'])}\n.long 0"])

    def note(self) -> str:
        return self.chance.choice([
            '.ident "i"', '.version "v"', '.file "f.c"', f".gnu_attribute 4, {self.small()}",
            '.gnu_attribute 5, "t"', f'.stabs "s", 36, 0, 1, {self.address()}', ".stabd 68, 0, 2",
            f".stabn 68, 0, 3, {self.small()}"])

    def instruction(self) -> str:
        place = self.address()
        forms = (["nop_s", f"mov r0, @{self.name()}", f".balign 4\nbl {self.name()}"] if self.is_arc else
                 ["ret", f"movi a2, {place}", "movi a2, 123456", f"j {self.name()}"])
        return self.chance.choice(["nop", *forms])

    @staticmethod
    def without_lazy_faults(lines: list[str]) -> list[str]:
        """GNU as can neither export nor copy a name that .eqv sets to an earlier .eqv name + 4."""
        lazy: set[str] = set()
        for name, base in re.findall(r"\.eqv (\S+), (\S+)", "\n".join(lines)):
            if base in lazy:
                faulty = rf"\.(globl|weak|(set|equiv) \S+) {re.escape(name)}([-+]\d)?"
                lines = [line for line in lines if not re.fullmatch(faulty, line)]
            lazy.add(name)
        return lines

    def program(self) -> Program:
        chance = self.chance
        makers = [self.section, self.definition, self.attribute, self.padding, self.data, self.note,
                  self.instruction]
        weights = [chance.choice([0, 1, 4]) + 0.1 for _ in makers]
        lines = ["first:"] + [make() for make in chance.choices(makers, weights, k=chance.randint(2, 20))]
        lines += [f"{name}:" for name in self.undefined if name.startswith(".L")]
        flags = chance.sample(OPTIONS, chance.choice([0, 0, 1, 2]))
        if self.is_arc:
            names_data = any(re.search(r"section \.data($|,)", line) for line in lines)
            flags += chance.choice([[], [], ["-EB"], [] if names_data else ["-R"]])
        return Program(self.without_lazy_faults(lines), flags)


if __name__ == "__main__":
    sys.exit(search(lambda chance, target: Generator(chance, target).program(), 200))
