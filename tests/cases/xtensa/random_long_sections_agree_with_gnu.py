"""Sections of thousands of pieces, most of which sleep through a sweep, give GNU's objects.

ARC takes its turn with -mrelax.
"""

import sys
from random import Random

from harness.agreement import Program, search

Forms = dict[str, tuple[float, ...]]  # each with the weights that a program may give it

XTENSA: Forms = {
    "add a2, a3, a4": (2, 30), "xor a2, a3, a4": (2, 30), "movi a2, 123456": (0, 1),
    "beqz a2, {near}": (1, 6), "bne a2, a3, {near}": (1, 6), "bnez a2, {far}": (0, 0.3),
    "j {near}": (0, 0.1, 2), "call0 outside": (0, 2), "callx0 a2": (0, 2),
    "ret\n.balign 4\ncall0 first": (0, 0.05), ".balign 16": (0, 0, 0.02)}
ARC: Forms = {"add r0, r1, r2": (5, 30), "nop_s": (2, 30), "b {near}": (1, 6), "b {far}": (0, 0.3),
              ".balign 16": (0, 0.02)}
OPTIONS = ["--longcalls", "--text-section-literals", "--no-target-align", "--no-link-relax"]


def program(chance: Random, target: str) -> Program:
    forms = ARC if target == "arc" else XTENSA
    weights = [chance.choice(choices) for choices in forms.values()]
    labels = chance.randint(1000, 6000)
    reach = chance.choice([3, 8, 20])
    lines = [".balign 4", "first:"]
    for label in range(labels):
        lines.append(f".L{label}:")
        for form in chance.choices(list(forms), weights, k=chance.randint(1, 8)):
            near = min(max(label + chance.randint(-reach, reach), 0), labels - 1)
            lines.append(form.format(near=f".L{near}", far=f".L{chance.randrange(labels)}"))
    return Program(lines, ["-mrelax"] if target == "arc" else chance.sample(OPTIONS, chance.randint(0, 2)))


if __name__ == "__main__":
    # In 179 and 183, alignment looks ahead into pieces that were moved in their sleep.
    sys.exit(search(program, 24, first=170))
