"""The tutorial's RV32I assembler gives the bytes of GNU as, before linking and after.

A value that only the linker knows is compared after linking, as GNU as leaves other bits in its place.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

GNU = "riscv64-unknown-elf-"
ASSEMBLERS = {"theirs": [f"{GNU}as", "-march=rv32i", "-mabi=ilp32", "-mno-relax"], "ours": ["./rv32i-as"]}
DESCRIPTION = str(Path(os.environ["SOURCE"], "docs/examples/rv32i.isa"))
REGISTERS = "zero ra sp gp tp t0 t2 s0 fp s1 a0 a7 s2 s11 t3 t6 x0 x9 x31".split()
BRANCHES = "beq bne blt bge bltu bgeu bgt ble bgtu bleu".split()


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def compare(what: str, source: str, link: bool) -> None:
    Path("in.s").write_text(source)
    contents = {}
    for name, assembler in ASSEMBLERS.items():
        run(*assembler, "in.s", "-o", f"{name}.o")
        if link:
            run(f"{GNU}ld", "-melf32lriscv", "--no-relax", "-e0", "-Ttext=0x10000", "-Tdata=0x7ffff7f0",
                "--defsym=far=0x10800", "--defsym=high=0x89abcdef", f"{name}.o", "-o", name)
        contents[name] = run(f"{GNU}objdump", "-s", "-j.text", "-j.data",
                             name if link else f"{name}.o").splitlines()[3:]
    if len(contents["theirs"]) < 20:
        sys.exit(f"{what}: there is next to nothing to compare")
    for theirs, ours in zip(contents["theirs"] + [""], contents["ours"] + [""]):
        if theirs != ours:
            sys.exit(f"{what}: GNU as gives\n{theirs}\nand we give\n{ours}")


def constant(rng: Random) -> int:
    edge = (rng.choice((1, -1)) << rng.randrange(32)) + rng.choice((0, 0, -1, 1, 0x7ff, 0x800))
    return max(edge, -2**31)


def line(rng: Random, labels: int, link: bool) -> str:
    x, y = rng.choice(REGISTERS), rng.choice(REGISTERS)
    label = f"L{rng.randrange(labels)}"
    symbol = rng.choice(("far", "high", "high+0x801", "table", "table-4", label))
    local = [
        f"li {x}, {constant(rng)}", f"lui {x}, %hi({constant(rng)})", f"lw {x}, %lo({constant(rng)})({y})",
        f"{rng.choice('mv not neg seqz snez'.split())} {x}, {y}", f"sw {x}, ({y}); lb {x}, (2 + 2)({y})",
        f"{rng.choice(BRANCHES)} {x}, {y}, {label}", f"{rng.choice(('beqz', 'bnez', 'bltz', 'bgez'))} {x}, {label}",
        f"j {label}", f"jal {label}", f"jr {x}", f"jalr {x}", "ret", "fence", "fence rw, io", "nop",
        f".align {rng.randrange(3, 6)}", f".skip {4 * rng.randrange(1, 400)}", f".word {constant(rng)}",
        f"call {symbol}", f"tail {symbol}", f"la {x}, {constant(rng)}",
        f"lui {x}, %hi(late); addi {x}, {x}, %lo(late)",
    ]
    linked = [
        f"lui {x}, %hi({symbol}); addi {x}, {x}, %lo({symbol})", f"sh {x}, %lo({symbol})({y})",
        f"la {x}, {symbol}", f"1: auipc {x}, %pcrel_hi({symbol}); sw {y}, %pcrel_lo(1b)({x})",
        f"{rng.choice(BRANCHES)} {x}, {y}, far", "jal far", f".word {symbol}",
    ]
    return rng.choice(local + linked * link)


def program(rng: Random, link: bool) -> str:
    labels = 12
    lines = [line(rng, labels, link) for _ in range(300)] + [f"L{n}:" for n in range(labels)]
    rng.shuffle(lines)
    return "\n".join([*lines, ".balign 32", ".data", "table: .word table, 1",
                      f"late = {constant(rng)}", ""])


def main() -> int:
    if not shutil.which(f"{GNU}as"):
        return 77
    run("isagen", "build", DESCRIPTION, "-o", "rv32i-as")

    # Vectors give the accesses of a fence as numbers, which GNU as does not take.
    vectors = [text for text in run("isagen", "vectors", DESCRIPTION).splitlines(keepends=True)
               if not text.startswith("\tfence")]
    compare("vectors", "".join(text for text in vectors if "far" not in text), link=False)
    compare("linked vectors", "".join(text for text in vectors if "pcrel" not in text), link=True)

    # Each branch that grows pushes the one before out of range.
    links = "".join(f"beq x1, x2, L{n}\n" + f"L{n - 1}:\n" * (n > 0) + ".skip 4084\n" for n in range(40))
    compare("a chain of branches", f"{links}.skip 8\nL39: ret\n", link=False)

    rng = Random(1)
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 30):
        compare(f"program {number}", program(rng, number % 2 == 1), link=number % 2 == 1)
    return 0


if __name__ == "__main__":
    sys.exit(main())
