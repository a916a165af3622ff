"""Runs a generator of random programs against GNU as, and cuts each disagreement down.

A scenario that uses it takes two optional arguments: how many programs, and the first seed.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from random import Random

from harness.cases import GNU_AS, SKIP_STATUS

HANG_S = 20  # GNU as never ends on some inputs


@dataclass(frozen=True)
class Program:
    lines: list[str]
    flags: list[str]
    known_fault: str | None = None  # a pattern for messages by which GNU as shows a fault of its own


class Verdict(Enum):
    IDENTICAL = "the objects are identical"
    BOTH_REFUSE = "both refuse it"
    GNU_AT_FAULT = "GNU as is at fault"
    OBJECTS_DIFFER = "the objects differ"
    ONLY_WE_REFUSE = "only we refuse it"
    ONLY_GNU_REFUSES = "only GNU as refuses it"
    WE_CRASH = "we crash"


AGREEMENTS = (Verdict.IDENTICAL, Verdict.BOTH_REFUSE, Verdict.GNU_AT_FAULT)


def run(*command: str) -> tuple[int, str]:
    """The exit status, which is negative after a signal or a hang, and the output."""
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              timeout=HANG_S, check=False)
    except subprocess.TimeoutExpired:
        return -1, f"no result in {HANG_S} s"
    return done.returncode, done.stdout.decode(errors="replace")


def judge(target: str, program: Program) -> tuple[Verdict, str]:
    """The verdict, and the messages that explain it."""
    Path("random.s").write_text("".join(f"{line}\n" for line in program.lines), encoding="utf-8")
    gnu, gnu_says = run(GNU_AS[target], *program.flags, "random.s", "-o", "gnu.o")
    ours, we_say = run(f"{target}-as", *program.flags, "-W", "random.s", "-o", "ours.o")
    if ours not in (0, 1):
        return Verdict.WE_CRASH, we_say
    if gnu < 0 or "nternal error" in gnu_says or (
            program.known_fault and re.search(program.known_fault, gnu_says)):
        return Verdict.GNU_AT_FAULT, gnu_says
    if gnu:
        return Verdict.BOTH_REFUSE if ours else Verdict.ONLY_GNU_REFUSES, gnu_says
    if ours:
        return Verdict.ONLY_WE_REFUSE, we_say
    status, report = run("isagen", "diff", "gnu.o", "ours.o")
    return Verdict.OBJECTS_DIFFER if status else Verdict.IDENTICAL, report


def shrink(target: str, program: Program, verdict: Verdict) -> Program:
    """Drops every run of lines that the verdict does not need."""
    size = len(program.lines)
    while size := size // 2:
        for start in reversed(range(0, len(program.lines), size)):
            smaller = replace(program, lines=program.lines[:start] + program.lines[start + size:])
            if judge(target, smaller)[0] == verdict:
                program = smaller
    return program


def search(make: Callable[[Random, str], Program], count: int, first: int = 0) -> int:
    """Tries make(chance, target) on each target in turn. Returns the scenario's exit status."""
    targets = list(GNU_AS)
    if not all(map(shutil.which, [*GNU_AS.values(), *(f"{target}-as" for target in targets)])):
        return SKIP_STATUS
    count = int(sys.argv[1]) if len(sys.argv) > 1 else count
    first = int(sys.argv[2]) if len(sys.argv) > 2 else first
    tally = dict.fromkeys(Verdict, 0)
    for seed in range(first, first + count):
        target = targets[seed % len(targets)]
        program = make(Random(seed), target)
        verdict = judge(target, program)[0]
        tally[verdict] += 1
        if verdict not in AGREEMENTS:
            program = shrink(target, program, verdict)
            print(f"---- seed {seed}, {' '.join([f'{target}-as', *program.flags])}: {verdict.value}",
                  *program.lines, judge(target, program)[1], sep="\n", flush=True)
    print("; ".join(f"{number}: {verdict.value}" for verdict, number in tally.items() if number))
    agreed = sum(tally[verdict] for verdict in AGREEMENTS)
    return 0 if agreed == count and 2 * tally[Verdict.IDENTICAL] >= count else 1
