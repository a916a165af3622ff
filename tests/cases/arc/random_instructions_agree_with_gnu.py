"""Seeded ARC instructions, valid and nearly so, give GNU as's bytes, relocations and refusals.

Each line starts as one of `isagen vectors`, and then has operands, suffixes or its mnemonic
changed. For a long run, give it --lines 1000000 --seed N, with PYTHONPATH at tests/ and SOURCE
at the top of the sources.
"""

import argparse
import re
import shutil
import subprocess
import sys
from bisect import bisect_left
from pathlib import Path
from random import Random

from cases.arc.data.gnu import CPUS, FAULTS, GNU, repeats_a_symbol, vectors

SUFFIXES = ("f d nd di x a aw ab as b h w t nt eq ne al lt hs pnz z nj cl na rd wr r s m sx").split()
REGISTERS = [f"r{n}" for n in range(64)] + "r0 r1 r2 r3 r12 r13 r15 gp sp fp blink pcl".split() * 3
REGISTERS += ["lp_count"] * 8 + ["ilink", "ilink2", "r2r3", "%r4", "(r1)"]
SYMBOLS = ["ext", "@ext", "ext+8", "@r1", "ext@pcl", "ext@plt", "ext@gotpc", "ext@gotoff+4",
           "small@sda", "small@sda", "small@sda+4", "own@tpoff", "own@tlsie"]
AUXILIARY = ["status32", "AUX_IRQ_HINT", "pid", "d1l", "tlbpd0", "smart_data"]
TOKEN = re.compile(r"(?<![\w@(%.])(-?\d\w*|[A-Za-z_.][\w@+]*(?: [-+] \d+)?)(?![\w:])")
LINE_ERROR = re.compile(r"^in\.s:(\d+):(?:\d+:)? (?:Fatal |Internal )?[Ee]rror(.*)", re.M)
STRIDE = 16
CRASH = "(Segmentation fault)"

# Further faults of GNU as, in lines that only a change to a vector makes.
GNU_FAULTS = FAULTS + [re.compile(pattern) for pattern in (
    r"br(hi|ls)\S* [^,]*, ?-1,",
    r"b\S*\.n?t\b.*(far|ext|own|small|@r1|\..*,)",
    r"(enter|leave)_s \[(r13-|.*, ?)?-?\d|(?!enter|leave).*\w-[a-z%(]",
    r"(mcmp|cp16|cp32|uip)\b",
    r"(?!br|bbit)\S*\.nt\b|bnt\b",
    r"\S*\.(rd\S*\.(wr|rw)|(wr|rw)\S*\.rd|ar\S*\.al)\b",
    r"jli_s (102[4-9]|10[3-9]\d|1[1-9]\d\d|[2-4]\d\d\d)",
)]


def edge(rng: Random) -> str:
    """A value at, or one step beyond, the end of some field's range."""
    value = rng.choice((1, -1)) * 2 ** rng.randrange(26) + rng.choice((0, 0, -1, 1, -2, -4))
    return str(rng.choice((value, value, rng.randrange(-2, 34), 0, 0x12345678)))


def mutated(line: str, mnemonics: list[str], rng: Random) -> str:
    head, _, operands = line.partition(" ")
    for _ in range(rng.choice((0, 1, 1, 1, 2, 3))):
        tokens = list(TOKEN.finditer(operands))
        change = rng.random()
        if change < 0.65 and tokens:
            token = rng.choice(tokens)
            new = rng.choice((rng.choice(REGISTERS), edge(rng), edge(rng), rng.choice(SYMBOLS),
                              rng.choice(tokens)[0]))
            if head in ("lr", "sr", "aex") and rng.random() < 0.3:
                new = rng.choice(AUXILIARY)
            if token[0][0] == "r" and rng.random() < 0.5:
                new = rng.choice(REGISTERS)
            operands = operands[:token.start()] + new + operands[token.end():]
        elif change < 0.85:
            head += "." + rng.choice(SUFFIXES)
        elif change < 0.9:
            head = head.partition(".")[0]
        elif change < 0.95:
            operands = re.sub(r", ?[^,\]]+(\]?)$", r"\1", operands)
        else:
            head = rng.choice(mnemonics)
    return f"{head} {operands}".strip()


def assemble(program: list[str], lines: list[str]) -> "subprocess.CompletedProcess[str]":
    Path("in.s").write_text("".join(f"{line} ` nop_s ` .balign {STRIDE}\n" for line in lines))
    return subprocess.run([*program, "in.s", "-o", f"{program[0]}.o"], capture_output=True, text=True)


def refusals(program: list[str], lines: list[str]) -> dict[int, str]:
    """Assembles the lines to NAME.o, and returns the message for each that was refused."""
    found: dict[int, str] = {}
    left = list(lines)
    while (run := assemble(program, left)).returncode:
        errors = {int(number) - 1: text for number, text in LINE_ERROR.findall(run.stderr)}
        if not errors:
            first = bisect_left(range(len(left)), True,
                                key=lambda i: assemble(program, left[:i + 1]).returncode != 0)
            errors = {first: f": {CRASH} {run.stderr.splitlines()[-2:]}"}
        if not any(left[i] for i in errors):
            sys.exit(f"{program[0]} refuses an empty line:\n{run.stderr[-2000:]}")
        for i in errors:
            left[i] = ""
        found |= errors
    return found


def code_of(program: str) -> bytes:
    subprocess.run(["arc-linux-gnu-objcopy", "-O", "binary", "-j", ".text", f"{program}.o", "code"], check=True)
    return Path("code").read_bytes()


def disagreements(flags: list[str], lines: list[str]) -> tuple[list[str], int]:
    ours = refusals(["arc-as", "-W", "--max-errors=0", *flags], lines)
    # GNU as reports clashing features once, at the end, and crashes on bl_s with @plt.
    ours_and_fatal = {i for i, text in ours.items() if "together" in text or "_s' cannot take" in text}
    lines = ["" if i in ours_and_fatal else line for i, line in enumerate(lines)]
    theirs = refusals([GNU, "-W", *flags], lines)
    found = [f"{lines[i]}: only we refuse{ours[i]}" for i in ours.keys() - theirs.keys() - ours_and_fatal
             if not repeats_a_symbol(lines[i])]
    found += [f"{lines[i]}: we crash" for i, text in ours.items() if CRASH in text]
    found += [f"{lines[i]}: only GNU as refuses{theirs[i]}" for i in theirs.keys() - ours.keys()
              if CRASH not in theirs[i]]

    accepted = [line for i, line in enumerate(lines) if i not in ours and i not in theirs]
    if refusals(["arc-as", "-W", *flags], accepted) or refusals([GNU, "-W", *flags], accepted):
        sys.exit("lines that were accepted once were refused later")
    a, b = code_of(GNU), code_of("arc-as")
    for i, line in enumerate(accepted):
        want, got = (code[i * STRIDE:i * STRIDE + 8] for code in (a, b))
        if want != got and not repeats_a_symbol(line):
            found.append(f"{line}: want {want.hex(' ', 2)}, got {got.hex(' ', 2)}")
    if a == b:
        run = subprocess.run(["isagen", "diff", f"{GNU}.o", "arc-as.o"], capture_output=True, text=True)
        found += run.stdout.splitlines() if run.returncode else []
    return found, len(accepted)


def instructions(cpu: str) -> list[str]:
    return [line.strip() for line in vectors(cpu) if re.match(r"\t[a-z]", line)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=14000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not (shutil.which(GNU) and shutil.which("arc-as")):
        return 77

    rng = Random(options.seed)
    by_cpu: dict[str, dict[str, list[str]]] = {cpu: {} for cpu in CPUS}
    for cpu, by_mnemonic in by_cpu.items():
        for line in instructions(cpu):
            by_mnemonic.setdefault(re.split(r"[. ]", line)[0], []).append(line)
    mnemonics = sorted({name for by_mnemonic in by_cpu.values() for name in by_mnemonic})
    # These have the most forms that are unlike any other's.
    rich = "ld st ldd std ld_s mov mov_s add_s j jl b bl breq bbit0 lr sr prefetch".split()

    failures = tried = accepted = 0
    while tried < options.lines:
        cpu = CPUS[tried // 2000 % len(CPUS)]
        names = sorted(by_cpu[cpu]) + [name for name in rich if name in by_cpu[cpu]] * 6
        lines: list[str] = []
        while len(lines) < 2000:
            seeds = by_cpu[cpu][rng.choice(names)]
            line = mutated(rng.choice(seeds), mnemonics + ["push", "pop", "brgt", "brhi", "ldb", "beq"], rng)
            if not any(fault.match(line) for fault in GNU_FAULTS):
                lines.append(line)
        found, count = disagreements([f"-mcpu={cpu}", rng.choice(("-EL", "-EB"))], lines)
        for difference in found:
            print(f"{cpu}: {difference}")
        failures += len(found)
        tried += len(lines)
        accepted += count
    print(f"{tried} lines, {accepted} accepted by both, {failures} disagreements")
    return 1 if failures or accepted < tried // 5 else 0


if __name__ == "__main__":
    sys.exit(main())
