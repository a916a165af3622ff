"""Seeded programs under -mrelax, and with extension directives, give the objects of GNU as.

For a long run: random_relaxed_programs_agree_with_gnu.py --programs 5000 --seed N
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

GNU = "arc-linux-gnu-as"
SHAPES = {
    "SYNTAX_3OP": ["{r}, {x}, {y}", "0, {x}, {y}", "r5, r5, {y}"],
    "SYNTAX_3OP|OP1_MUST_BE_IMM": ["0, {x}, {y}"],
    "SYNTAX_2OP": ["{r}, {y}", "0, {y}"],
    "SYNTAX_2OP|OP1_IMM_IMPLIED": ["{x}, {y}"],
    "SYNTAX_1OP": ["{y}"],
    "SYNTAX_NOP": [""],
}


def relaxed(rng: Random) -> str:
    labels = rng.randint(2, 12)

    def register() -> str:
        return rng.choice("r0 r1 r2 r3 r12 r15 r4 r11 r16 sp fp".split())

    def label() -> str:
        return f"l{rng.randrange(labels)}"

    def value(scale: str = "") -> str:
        first = rng.randrange(labels - 1)
        difference = f"l{rng.randrange(first + 1, labels)}-l{first}"
        return rng.choice((f"({difference}){scale or '/2'}", "ext", "later", "ext+4",
                           *([] if scale else [difference, difference, f"{label()}@pcl", "small@sda"])))

    lines = []
    for number in range(labels):
        lines.append(f".balign 4\nl{number}: nop")
        for _ in range(rng.randrange(6)):
            r = register()
            lines.append(rng.choice((
                f"b {rng.choice((label(), label(), 'ext', label() + '+4', 'ext@plt'))}",
                f"bl {rng.choice(('l0', 'ext', 'ext@plt'))}",
                f"bne {label()}",
                f"{rng.choice(('add', 'sub', 'mpy', 'add.f', 'and'))} {r}, {register()}, {value()}",
                f"{rng.choice(('add', 'add.eq', 'add.nc', 'add.ne'))} {r}, {r}, {value()}",
                f"{rng.choice(('mov', 'mov', 'mov.eq', 'mov.f'))} {r}, {value()}",
                f"ld {r}, [{rng.choice((register(), 'gp'))}, {value('*4')}]",
                f".skip {rng.choice((2, 4, 30, 240, 500, 2000))}",
                "nop_s",
            )))
    return "\n".join([*lines, ".set later, 5\n"])


def extended(rng: Random) -> str:
    shape = rng.choice(list(SHAPES))
    suffixes = rng.choice(("SUFFIX_NONE", "SUFFIX_FLAG", "SUFFIX_COND", "SUFFIX_COND|SUFFIX_FLAG"))
    values = ["r1", "acc", "3", "100", "100000"]
    operands = rng.choice(SHAPES[shape]).format(r="r7", x=rng.choice(values), y=rng.choice(values))
    return (f".extCoreRegister acc, {rng.randrange(32, 60)}, r|w, can_shortcut\n"
            f".extCondCode ready, {rng.randrange(16, 32)}\n"
            f".extAuxRegister port, {rng.choice((5, 0x700, 0x12345, 0xfffffffe))}, r|w\n"
            f".extInstruction Op, {rng.randint(5, 7)}, {rng.randrange(64)}, {suffixes}, {shape}\n"
            f"op{rng.choice(('', '', '', '.f', '.eq', '.ready.f'))} {operands}\n"
            "lr r0, [port]\nb.ready .\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not (shutil.which(GNU) and shutil.which("arc-as")):
        return 77

    rng = Random(options.seed)
    compared = failures = 0
    for number in range(options.programs):
        is_relaxed = number % 2 == 0
        text = relaxed(rng) if is_relaxed else extended(rng)
        Path("in.s").write_text(text)
        theirs, ours = (subprocess.run([program, "-mrelax", "-W", "in.s", "-o", f"{program}.o"],
                                       capture_output=True, text=True) for program in (GNU, "arc-as"))
        if theirs.returncode == 0 and ours.returncode == 0:
            compared += 1
            report = subprocess.run(["isagen", "diff", f"{GNU}.o", "arc-as.o"], capture_output=True, text=True).stdout
        else:
            # GNU as refuses a short form that is misaligned, where we take the next.
            agree = ours.returncode == theirs.returncode or (ours.returncode == 0 and is_relaxed)
            report = "" if agree else theirs.stderr + ours.stderr
        if report:
            failures += 1
            print(f"---- program {number}\n{text}{report}")
    print(f"{options.programs} programs, {compared} accepted by both, {failures} disagreements")
    return 1 if failures or compared < options.programs // 3 else 0


if __name__ == "__main__":
    sys.exit(main())
