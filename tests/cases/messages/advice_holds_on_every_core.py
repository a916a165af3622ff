"""Spoils one operand of sound instructions: each range that a message gives, and each line that it
offers, must then assemble."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

DESCRIPTIONS = Path(os.environ["SOURCE"], "descriptions")
OPERAND = re.compile(r"(?<=[ \[])(-?\d+|[a-z]+\d+)(?=[,\]]|$)")
RANGE = re.compile(r"must be (?:.*, or )?(?:a multiple of \d+ from )?(-?\w+) to (-?\w+)$")
LINES = 2000


def messages(assembler: str, lines: list[str]) -> list[tuple[int, str]]:
    """Each error or help, with the index of its line. A data word ends any delay slot or loop."""
    source = "".join(f"{line}\n.balign 4\n.long 0\n" for line in lines)
    result = subprocess.run([assembler, "-W", "--max-errors=0", "--diagnostics-format=json"],
                            input=source, capture_output=True, text=True, check=False)
    assert result.returncode in (0, 1), result.stderr
    found = []
    index = 0
    for message in map(json.loads, result.stderr.splitlines()):
        if message["severity"] == "error":
            index = (message["line"] - 1) // 3
        if message["severity"] != "note":
            found.append((index, message["message"]))
    return found


def check(target: str, description: Path) -> list[str]:
    chance = Random(1)
    vectors = subprocess.check_output(["isagen", "vectors", str(description)], text=True)
    sound = [line for line in map(str.strip, vectors.splitlines())
             if re.match("(?!_?loop)[a-z_]", line) and OPERAND.search(line)]
    frames = []
    for line in chance.choices(sound, k=LINES):
        operand = chance.choice(list(OPERAND.finditer(line)))
        frames.append((line[:operand.start()].lstrip("_"), line[operand.end():]))
    values = chance.choices(["-1", "3", "99", "1000", "70001", "r5", "a5"], k=LINES)
    spoilt = [before + value + after for (before, after), value in zip(frames, values)]

    advised = []
    for index, text in messages(f"{target}-as", spoilt):
        before, after = frames[index]
        if offer := re.fullmatch("try '(.*)'", text):
            advised.append((offer[1], spoilt[index], text))
        elif (ends := RANGE.search(text)) and f" {values[index]}, but" in text:
            advised += [(before + end + after, spoilt[index], text) for end in ends.groups()]
    assert len(advised) > LINES // 10, (target, len(advised))
    return [f"{target}: {' / '.join(advised[index])} / {text}"
            for index, text in messages(f"{target}-as", [line for line, _, _ in advised])
            if " twice" not in text]  # an end of a range may be another result's register


def main() -> int:
    targets = {f"xtensa-{path.stem}": path for path in DESCRIPTIONS.glob("xtensa/cores/*.isa")}
    targets["arc"] = DESCRIPTIONS / "arc/arc.isa"
    faults = [fault for target, path in sorted(targets.items()) if shutil.which(f"{target}-as")
              for fault in check(target, path)]
    print(*faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
