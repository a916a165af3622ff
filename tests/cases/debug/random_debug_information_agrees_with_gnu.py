"""Random line tables, call frames and stabs give the objects that GNU as gives."""

import sys
from collections.abc import Callable
from random import Random

from harness.agreement import Program, search

DIRECTORIES = ["", "", "/", "src/", "/usr/include/", "src/deep/"]


class Generator:
    def __init__(self, chance: Random, is_arc: bool) -> None:
        self.chance = chance
        self.is_arc = is_arc
        self.names = 0
        self.files = 0
        self.views: list[str] = []

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def code(self) -> str:
        pick = self.chance.choice
        name = self.name(pick([".L", ".LVL", "label"]))
        if self.is_arc:
            instruction = pick(["nop", "nop_s", "mov r0, 0x12345"])
        else:
            instruction = pick(["nop", "_nop", "movi a2, 100000", "ret", "beqz a2, 9f; nop; 9:"])
        return pick([instruction] * 6 + [
            f"{name}:", f"{name}:", f".balign {pick([2, 4, 16])}", ".byte 0, 0",
            f".space {pick([2, 16, 18, 34, 62, 64, 256, 50002, 65536])}"])

    def place(self) -> str:
        return self.chance.choice([".text", ".text 1", ".text 2", '.section .text.a, "ax"',
                                   '.section .text.g, "axG", @progbits, g, comdat'])

    def function(self) -> str:
        name = self.name("function")
        binding = self.chance.choice([".global", ".global", ".local", ".weak"])
        return (f"{binding} {name}\n.type {name}, @function\n{name}: nop\n{self.code()}\n"
                f".size {name}, . - {name}")

    def file(self) -> str:
        self.files += 1
        return f'.file {self.files} "{self.chance.choice(DIRECTORIES)}{self.name("f")}.c"'

    def loc(self) -> str:
        chance = self.chance
        words = [f".loc {chance.randint(1, self.files)} {chance.choice([1, 2, 5, 9, 10, 300])}"]
        words += [str(chance.randrange(3))] * chance.randrange(2)
        words += chance.sample(["basic_block", "prologue_end", "epilogue_begin", "is_stmt 0",
                                "is_stmt 1", "isa 1", "discriminator 200"], chance.randrange(3))
        if chance.random() < 0.5:
            self.views.append(self.name(".LVU"))
            words.append(f"view {self.views[-1]}")
        elif chance.random() < 0.3:
            words.append("view -0")
        return " ".join(words)

    def rule(self) -> str:
        pick = self.chance.choice
        register = pick(["r13", "blink", "63", "64"])
        offset = pick([0, -4, 8, -512])
        return ".cfi_" + pick([
            f"offset {register}, {offset}", f"rel_offset {register}, {offset}",
            f"val_offset {register}, {offset}", f"def_cfa {register}, {offset}",
            f"def_cfa_offset {offset}", f"adjust_cfa_offset {offset}", f"restore {register}",
            f"register r1, {register}", f"same_value {register}", f"undefined {register}",
            f"def_cfa_register {register}", f"return_column {register}", "signal_frame",
            f"personality {pick([0, 0x9B])}, {pick('pq')}", f"lsda {pick([3, 0x1B])}, t",
            "escape 0", "remember_state"])

    def frame(self) -> str:
        body = self.mix(6, (self.rule, 3), (self.code, 2))
        return "\n".join([f".cfi_startproc {self.chance.choice(['', '', 'simple'])}", *body,
                          ".cfi_endproc"])

    def marker(self) -> str:
        return f'# {self.chance.randint(1, 40)} "{self.chance.choice(DIRECTORIES)}marked.S"'

    def mix(self, most: int, *parts: tuple[Callable[[], str], int]) -> list[str]:
        makers, weights = zip(*parts)
        return [make() for make in
                self.chance.choices(makers, weights, k=self.chance.randint(0, most))]

    def program(self) -> Program:
        pick = self.chance.choice
        flags = pick(["", "-g", "--gdwarf-3", "--gdwarf-4", "--gdwarf-5", "--gstabs"]).split()
        flags += pick([[], [], [], ["-L"], ["-EB" if self.is_arc else "--no-link-relax"]])
        parts = [(self.code, 10), (self.place, 1), (self.function, 1), (self.marker, 1),
                 (self.frame, 2 * self.is_arc)]
        lines = [pick(["", ".cfi_sections .debug_frame"])] if self.is_arc else []
        lines.append(pick(["", "", "", ".loc_mark_labels 1"]))
        if self.chance.random() < 0.6:
            lines.append(self.file())
            parts += [(self.file, 1), (self.loc, 12)]
        lines += self.mix(40, *parts)
        lines += [".data"] + [f".uleb128 {view}" for view in self.views]
        # GNU as loses a view that follows a subsection with one row and no view.
        return Program(lines, flags, known_fault="is not defined")


if __name__ == "__main__":
    sys.exit(search(lambda chance, target: Generator(chance, target == "arc").program(), 100))
