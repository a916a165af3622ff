"""Random macros, loops and conditions give the bytes that GNU as gives.

Usage: random-programs.py [SEED [BATCHES]]
"""

import random
import shutil
import subprocess
import sys
from pathlib import Path

PAIRS = [("arc-linux-gnu-as", "arc-as"), ("xtensa-lx106-elf-as", "xtensa-lx106-as")]
PROGRAMS_PER_BATCH = 60
SKIPPED = 77
TOKENS = ["a", "b", "x1", "7", "0x10", "+", "-", "*", "(p q)", "[r]", "(s)", "'k'", "'! ", ".", "$",
          "@", "&", "+:", "/* c */", ",", ",", " ", " ", "  ", "\t"]
USES = ["\\a", "\\b", "\\a\\()z", "\\ab", "&a", "&b&", "&z&", "\\@", "\\(a)", "a", "b", " ", "-", "|"]


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.macros: list[str] = []
        self.count = 0
        self.alternate = False

    def some(self, pieces: list[str], most: int) -> str:
        return "".join(self.random.choices(pieces, k=self.random.randint(0, most)))

    def arguments(self, in_body: bool) -> str:
        text = self.some(TOKENS + (["\\a", "\\b"] * 3 if in_body else []), 7)
        quoted = ["<u, v> ", "<w!>>", "%2*3,"] if self.alternate else ['"u, v" ', '"w",']
        return self.random.choice(["", "", "", *quoted]) + text

    def call(self, name: str, in_body: bool) -> str:
        if not self.alternate and self.random.random() < 0.2:
            return f"{name} b = {self.random.choice(['', 'k', '(1 2)'])}, a=+"
        return f"{name} {self.arguments(in_body)}"

    def block(self, depth: int, in_body: bool) -> list[str]:
        return [line for _ in range(self.random.randint(1, 3))
                for line in self.statement(depth, in_body)]

    def condition(self, in_body: bool) -> str:
        words = ["a", "b", " ", "+", "(a)"] + (["\\a"] if in_body else [])
        return self.random.choice([
            f".if{self.random.choice(['', 'eq', 'lt', 'ge'])} {self.random.randint(-1, 1)}",
            f".if{self.random.choice(['c', 'nc'])} {self.some(words, 3)},{self.some(words, 3)}",
            f".if{self.random.choice(['b', 'nb'])} {self.some(words, 1)}"])

    def statement(self, depth: int, in_body: bool) -> list[str]:
        kind = self.random.randrange(8 if depth < 3 else 3)
        if kind == 0 and self.macros:
            return [self.call(self.random.choice(self.macros), in_body)]
        if kind < 3:
            return [f'.ascii "<{self.some(USES, 4) if in_body else "top"}>"']
        inner = self.block(depth + 1, in_body or kind in (4, 5))
        if kind == 3:
            return [f".rept {self.random.randint(0, 2)}", *inner, ".endr"]
        if kind == 4:
            return [f".irp a, {self.arguments(in_body)}", *inner, ".endr"]
        if kind == 5:
            return [f".irpc b, {self.some(['1', 'x', ' ', '+'], 3)}", *inner, ".endr"]
        leave = [".exitm"] if in_body and self.random.random() < 0.1 else []
        return [self.condition(in_body), *inner, *leave, ".else",
                *self.block(depth + 1, in_body), ".endif"]

    def program(self) -> list[str]:
        self.macros = []
        self.alternate = self.random.random() < 0.25
        lines = [".altmacro" if self.alternate else ".noaltmacro"]
        for _ in range(2):
            self.count += 1
            name = f"m{self.count}"
            header = self.random.choice(["a b", "a, b=d", "a=1 b = 2,", "b,a"])
            lines += [f".macro {name} {header} c1 c2 c3 c4 c5 c6 c7 c8 c9 c10 c11 c12",
                      *self.block(1, True), ".endm"]
            self.macros.append(name)
        return lines + [self.call(name, False) for name in self.macros] + self.block(0, False)


def assemble(program: str, output: str) -> bool:
    return subprocess.run([program, "-W", "in.s", "-o", output], capture_output=True).returncode == 0


def agrees(pair: tuple[str, str], programs: list[list[str]]) -> int:
    """Exits on a difference; otherwise returns how many programs GNU as accepts."""
    Path("in.s").write_text(".data\n" + "".join(f"\t{line}\n" for lines in programs for line in lines))
    accepted = assemble(pair[0], "wanted.o")
    same = accepted == assemble(pair[1], "got.o") and (
        not accepted or subprocess.run(["isagen", "diff", "wanted.o", "got.o"],
                                       capture_output=True).returncode == 0)
    if len(programs) > 1 and not (accepted and same):
        half = len(programs) // 2
        return agrees(pair, programs[:half]) + agrees(pair, programs[half:])
    if not same:
        sys.exit(f"{pair[1]} differs from GNU as on:\n{Path('in.s').read_text()}")
    return len(programs) if accepted else 0


def main() -> int:
    if not all(shutil.which(program) for pair in PAIRS for program in pair):
        return SKIPPED
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1
    batches = int(sys.argv[2]) if len(sys.argv) > 2 else 4
    generator = Generator(seed)
    accepted = sum(agrees(PAIRS[batch % 2], [generator.program() for _ in range(PROGRAMS_PER_BATCH)])
                   for batch in range(batches))
    print(f"{accepted} of {batches * PROGRAMS_PER_BATCH} programs assemble")
    return 0 if accepted * 2 > batches * PROGRAMS_PER_BATCH else 1


if __name__ == "__main__":
    sys.exit(main())
