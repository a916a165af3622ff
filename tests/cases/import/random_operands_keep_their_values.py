"""Operands with random lines and lists of values encode each value as the overlay says."""

import os
import random
import shutil
import subprocess
from pathlib import Path

TOY = Path(os.environ["HERE"]) / "data" / "toy"
OPERANDS = 64


def random_values(rng: random.Random) -> list[int]:
    """What the 16 patterns of a field stand for. A repeated value has the first one."""
    scale = rng.choice([1, 1, 2, 8, 256, -1, -4, 3])
    bias = rng.choice([0, 0, 1, -16, 32, rng.randrange(-5000, 5000)])
    wrap = rng.choice([16, 8, rng.randrange(1, 16)])
    values = [bias + scale * (raw - 16 if raw >= wrap else raw) for raw in range(16)]
    change = rng.randrange(6)
    if change == 0:
        rng.shuffle(values)
    elif change == 1:
        values[rng.randrange(16)] = rng.randrange(-(1 << 31), 1 << 31)
    elif change == 2:
        used = rng.randrange(1, 16)
        values[used:] = [values[0]] * (16 - used)
    elif change == 3:
        values[rng.randrange(1, 16)] = values[0]
    return values


def opcode_bits(index: int) -> int:
    return index % 16 << 20 | 0x70000 | index // 16 << 12


def main() -> None:
    rng = random.Random(1)
    tables = [random_values(rng) for _ in range(OPERANDS)]
    operands = " ".join(f"X(value{i}, t, 4, NUMBER, LIST({str(table)[1:-1]}))"
                        for i, table in enumerate(tables))
    opcodes = " ".join(f"PLAIN(X, try{i}, {opcode_bits(i)}, IN(value{i}))" for i in range(OPERANDS))
    shutil.copy(TOY / "xtensa-modules.in", "xtensa-modules.c")
    Path("xtensa-config.h").write_text((TOY / "xtensa-config.h").read_text() +
                                       f"#define MORE_OPERANDS(X) {operands}\n"
                                       f"#define MORE_OPCODES(X) {opcodes}\n")
    subprocess.run(["isagen", "import", ".", "--name", "toy", "-o", "toy.isa"], check=True)
    subprocess.run(["isagen", "build", "toy.isa"], check=True)

    cases = [(i, value) for i, table in enumerate(tables) for value in table]
    Path("good.s").write_text("".join(f"try{i} {value}\n" for i, value in cases))
    subprocess.run(["./xtensa-toy-as", "good.s", "-o", "good.o"], check=True)
    wanted = b"".join((opcode_bits(i) | tables[i].index(value) << 4).to_bytes(3, "little")
                      for i, value in cases)
    assert wanted in Path("good.o").read_bytes()

    near = sorted({(i, value + step) for i, value in cases for step in (-8, -1, 1, 8)} - set(cases))
    Path("bad.s").write_text("".join(f"try{i} {value}\n" for i, value in near))
    result = subprocess.run(["./xtensa-toy-as", f"--max-errors={len(near) + 1}", "bad.s"],
                            capture_output=True, text=True, check=False)
    assert result.stderr.count(": error: ") == len(near), result.stderr


main()
