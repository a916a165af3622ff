"""Random expressions, assignments and data directives give the objects that GNU as gives."""

import sys
from random import Random

from harness.agreement import Program, search

OPERATORS = "+ - * | & ^ ! !! == != <> < <= > >= && ||".split()
SECTIONS = [".data", ".data 1", ".text", ".section .rodata", '.section extra, "aw"', ".previous"]


class Generator:
    """Names are c (constants so far), l (constants defined last), a (addresses), x (external)."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.constants: list[str] = []
        self.lines = [".data"]
        self.labels = 0
        for _ in range(self.chance.randint(10, 60)):
            self.statement()
        self.lines += [f"l{i} = {self.number()}" for i in range(3)]
        self.lines += ["1:"] + [f"a{i}:" for i in range(self.labels, self.labels + 3)]

    def number(self) -> str:
        value = self.chance.getrandbits(self.chance.choice([2, 4, 8, 16, 32, 64]))
        forms = [f"{value}", f"{value:#x}", f"0b{value:b}", f"0{value % 2**60:o}", f"{value:#x}UL"]
        return self.chance.choice([*forms, "'" + self.chance.choice("az#;,") + "'"])

    def real(self, exponent: int) -> float:
        return self.chance.uniform(-1, 1) * 10.0 ** self.chance.randint(-exponent, exponent)

    def expression(self, depth: int, later: bool) -> str:
        choice = self.chance.randrange(8) if depth else 0
        if choice < 2:
            names = self.constants + (["l0", "l1", "l2"] if later else [])
            return self.chance.choice([self.number(), *self.chance.sample(names, len(names[:1]))])
        left = self.expression(depth - 1, later)
        blank = self.chance.choice(["", " ", "\t"])
        if choice == 2:
            return f"({self.chance.choice('-~!+')}{blank}{left})"
        if choice == 3:
            sign = self.chance.choice(["/", "%", "<<", ">>"])
            return f"({left}{blank}{sign}{self.chance.randint(1, 63)})"
        right = self.expression(depth - 1, later)
        text = f"{left}{blank}{self.chance.choice(OPERATORS)}{blank}{right}"
        return f"({text})" if choice == 4 else text

    def address(self) -> str:
        name = self.chance.choice([f"a{self.chance.randrange(self.labels + 3)}", "x0", ".", "1f"])
        return name + self.chance.choice(["", "+4", "-1", "+l0%9"])

    def statement(self) -> None:
        pick = self.chance.choice
        small = self.chance.randint(1, 9)
        known, any_value = self.expression(3, False), self.expression(3, True)
        target = f"a{self.chance.randrange(self.labels + 3)}"
        kind = self.chance.randrange(6)
        if kind == 0:
            name = f"c{self.chance.randrange(4)}"
            self.lines.append(pick([f".set {name}, {known}", f"{name} = {known}"]))
            self.constants.append(name)
        elif kind == 1:
            label = f"a{self.labels}"
            self.lines.append(pick([f"{label}:", f"{label} = .", f"1: {label}:"]))
            self.labels += 1
        else:
            alias = f"e{len(self.lines)}"
            self.lines.append(pick([
                f".quad {known}\n.long ({any_value}) >> 32, ({any_value}) & 0xffffffff",
                f".byte ({any_value}) & 255",
                f".short {known}",
                f".long {self.address()}",
                f"{pick(['.uleb128', '.sleb128'])} {any_value}",
                f".double {self.real(300):.12g}",
                f".float {self.real(30):.6g}",
                f".fill {small}, {self.chance.randint(0, 8)}, {known}",
                f".space ({any_value}) & 7 | 1, {small}",
                f".p2align {small % 5}, {small}, {self.chance.randrange(8)}",
                f".org . + {small}",
                f'.string "\\{small}\\x{small}z\\t"',
                f".equiv {alias}, {any_value}\n.long {alias} >> 32",
                f".set {alias}, {self.address()}\n.long {alias}",
                f".if {known}\n.byte 1\n.else\n.byte 2\n.endif",
                f".macro m{alias} v, w={small}\n.quad \\v, \\w\n.endm\nm{alias} {self.number()}",
                f".irp v, {small}, {self.number()}\n.quad \\v\n.endr",
                f"{pick(['.globl', '.weak', '.hidden', '.local'])} {target}",
                f".size {target}, {any_value}\n.type {target}, @object",
                pick(SECTIONS),
            ]))


if __name__ == "__main__":
    sys.exit(search(lambda chance, _: Program(Generator(chance).lines, []), 150))
