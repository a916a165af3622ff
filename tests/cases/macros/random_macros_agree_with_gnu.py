"""Random macros, loops and conditions give the bytes that GNU as gives."""

import sys
from random import Random

from harness.agreement import Program, search

TOKENS = ["a", "b", "x1", "7", "0x10", "+", "-", "*", "(p q)", "[r]", "(s)", "'k'", "'! ", ".", "$",
          "@", "&", "+:", "/* c */", ",", ",", " ", " ", "  ", "\t"]
USES = ["\\a", "\\b", "\\a\\()z", "\\ab", "&a", "&b&", "&z&", "\\@", "\\(a)", "a", "b", " ", "-", "|"]


class Generator:
    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.macros: list[str] = []
        self.inner_macros = 0
        self.alternate = chance.random() < 0.25

    def some(self, pieces: list[str], most: int) -> str:
        return "".join(self.chance.choices(pieces, k=self.chance.randint(0, most)))

    def arguments(self, in_body: bool) -> str:
        text = self.some(TOKENS + (["\\a", "\\b"] * 3 if in_body else []), 7)
        quoted = ["<u, v> ", "<w!>>", "%2*3,"] if self.alternate else ['"u, v" ', '"w",']
        return self.chance.choice(["", "", "", *quoted]) + text

    def call(self, name: str, in_body: bool) -> str:
        if not self.alternate and self.chance.random() < 0.2:
            return f"{name} b = {self.chance.choice(['', 'k', '(1 2)'])}, a=+"
        return f"{name} {self.arguments(in_body)}"

    def block(self, depth: int, in_body: bool) -> list[str]:
        return [line for _ in range(self.chance.randint(1, 3))
                for line in self.statement(depth, in_body)]

    def condition(self, in_body: bool) -> str:
        words = ["a", "b", " ", "+", "(a)"] + (["\\a"] if in_body else [])
        return self.chance.choice([
            f".if{self.chance.choice(['', 'eq', 'lt', 'ge'])} {self.chance.randint(-1, 1)}",
            f".if{self.chance.choice(['c', 'nc'])} {self.some(words, 3)},{self.some(words, 3)}",
            f".if{self.chance.choice(['b', 'nb'])} {self.some(words, 1)}",
            f".if{self.chance.choice(['def', 'ndef', 'notdef'])} {self.chance.choice(['n', 'seen'])}",
            f'.if{self.chance.choice(["eqs", "nes"])} "{self.some(words, 1)}", "a"',
            f".if{self.chance.choice(['', 'ne', 'gt', 'le'])} n % 3 - 1"])

    def inner_macro(self, body: list[str]) -> list[str]:
        """One that is defined, called and removed on the spot."""
        self.inner_macros += 1
        name = f"inner{self.inner_macros}"
        header = self.chance.choice(["a:vararg", "b, a:vararg", "a=z, c:vararg", "a:req b:vararg"])
        local = ["LOCAL here", "here: .long here"] if self.alternate else []
        return [f".macro {name} {header}", *local, *body, ".endm",
                f"{name.upper()} k {self.arguments(False)}", f".purgem {name}"]

    def statement(self, depth: int, in_body: bool) -> list[str]:
        kind = self.chance.randrange(9 if depth < 3 else 3)
        if kind == 0 and self.macros:
            return [self.call(self.chance.choice(self.macros), in_body)]
        if kind == 1 and self.chance.random() < 0.3:
            return [self.chance.choice(["n = n + 1", ".set seen, 1", "1: .byte n & 7", ".long 1b"])]
        if kind < 3:
            return [f'.ascii "<{self.some(USES, 4) if in_body else "top"}>"']
        inner = self.block(depth + 1, in_body or kind in (4, 5, 6))
        # After .altmacro the outer body would replace the inner one's parameters.
        if kind == 3 or (kind < 7 and self.alternate and in_body):
            return [f".rept {self.chance.randint(0, 2)}", *inner, ".endr"]
        if kind == 4:
            return [f".irp a, {self.arguments(in_body)}", *inner, ".endr"]
        if kind == 5:
            return [f".irpc b, {self.some(['1', 'x', ' ', '+'], 3)}", *inner, ".endr"]
        if kind == 6:
            return self.inner_macro(inner)
        other = [".elseif n & 1", '.ascii "odd"'] if self.chance.random() < 0.3 else []
        leave = [".exitm"] if in_body and self.chance.random() < 0.1 else []
        return [self.condition(in_body), *inner, *leave, *other, ".else",
                *self.block(depth + 1, in_body), ".endif"]

    def program(self) -> Program:
        lines = [".data", "1: n = 0", ".altmacro" if self.alternate else ".noaltmacro"]
        for name in ("m1", "m2"):
            header = self.chance.choice(["a b", "a, b=d", "a=1 b = 2,", "b,a"])
            lines += [f".macro {name} {header} c1 c2 c3 c4 c5 c6 c7 c8 c9 c10 c11 c12",
                      *self.block(1, True), ".endm"]
            self.macros.append(name)
        lines += [self.call(name, False) for name in self.macros] + self.block(0, False)
        # GNU as reads the operands of .ifeqs even in a false branch.
        return Program([f"\t{line}" for line in lines], [], known_fault="syntax error")


if __name__ == "__main__":
    sys.exit(search(lambda chance, _: Generator(chance).program(), 150))
