"""Seeded Xtensa programs give GNU as's objects and refusals, under every option that moves code.

With no arguments: a slice for lx106 against GNU as, and for the other cores against the digests in
data/random_programs.txt. With --core CORE --count N [--first SEED]: a long run against GNU as, which
for cores other than lx106 needs XTENSA_PLUGINS to name a folder of CORE.so. --record rewrites the
digests from GNU as, and --show SEED prints one program.
"""

import argparse
import hashlib
import os
import re
import resource
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from harness.cases import SKIP_STATUS
from harness.dump import dump

HERE = Path(__file__).resolve().parent

GNU = "xtensa-lx106-elf-as"
DIGESTS = HERE / "data" / "random_programs.txt"
SLICE, RECORDED = 250, 60

# On these GNU as gives up on a valid program, and any correct object will do.
GNU_GAVE_UP = ("nternal error", "suitable trampoline", "Abort", "exception", "Segmentation",
               'cannot encode opcode "nop"')
GNU_LACKED_ISLAND = ("no usable trampoline", "of 'j' has out of range")


@dataclass(frozen=True)
class Core:
    windowed: bool = True
    loops: bool = True
    bundles: bool = False
    const16: bool = False
    absolute: bool = False
    like: str = ""  # for a test core in data/, the real one that GNU as knows


CORES = {
    "lx106": Core(windowed=False, loops=False),
    "esp32": Core(),
    "fsf": Core(),
    "test_kc705_hifi": Core(bundles=True),
    "const16": Core(const16=True, like="dc233d_const16"),
    "lit4": Core(absolute=True, like="cpu3400"),
}
OPTIONS = [
    (0.3, "--longcalls"), (0.25, "--text-section-literals"), (0.12, "--auto-litpools"),
    (0.1, "--auto-litpool-limit=100"), (0.1, "--no-target-align"), (0.03, "--no-transform"),
    (0.1, "--no-trampolines"), (0.08, "--no-link-relax"), (0.05, "--separate-prop-tables"),
    (0.08, "-L"), (0.1, "--gdwarf-2"), (0.05, "--target-hardware=104000"),
    (0.04, "--workaround-a0-b-retw"), (0.04, "--workaround-b-j-loop-end"),
    (0.04, "--workaround-short-loops"), (0.04, "--workaround-close-loop-end"),
    (0.1, "--workaround-all-short-loop"), (0.03, "--no-generate-flix"), (0.03, "--abi-call0"),
    (0.03, "--rename-section .text=.iram:.literal=.iram.lit"),
]
SECTIONS = ['.text.b,"ax"', '.other,"ax"', '.init,"ax"', '.gnu.linkonce.t.f,"ax"',
            '.text.g,"axG",@progbits,g,comdat', '.fast.text,"ax"', '.unloaded,"x"']
EDGES = [0, 1, -1, 15, 16, -32, -33, 95, 96, 127, 128, -129, 256, 2047, 2048, 32512, 32640, 0x12345678]
REACHES = [58, 62, 66, 122, 126, 130, 250, 256, 2040, 2048]


class Program:
    """One source file, written as it is made up."""

    def __init__(self, core: Core, seed: int) -> None:
        self.core, self.rng = core, Random(seed)
        self.flags = [word for odds, option in OPTIONS if self.chance(odds) for word in option.split()]
        self.flags += ["--no-absolute-literals"] * (core.absolute and self.chance(0.3))
        self.exact = "--no-transform" in self.flags
        self.is_huge = self.chance(0.02) and not self.exact
        self.has_subsections = self.chance(0.05) and "--longcalls" not in self.flags
        self.has_lines = "--gdwarf-2" not in self.flags and self.chance(0.15)
        self.lines = ['.file 1 "a.c"'] if self.has_lines else []
        self.section = ".text"
        self.names = 0
        self.behind: list[str] = []
        self.ahead: list[str] = []
        self.functions: list[str] = []
        self.literals: list[str] = []
        self.narrow_share = self.rng.choice((0.2, 0.5, 0.8))
        for _ in range(self.rng.randint(1, 4)):
            self.function()
        aliases = [".set alias, f0", ".weak weak_alias", ".set weak_alias, f0"]
        self.lines = self.lines + aliases if self.chance(0.5) else aliases + self.lines

    def chance(self, odds: float) -> bool:
        return self.rng.random() < odds

    def add(self, *lines: str) -> None:
        self.lines += lines

    def name(self) -> str:
        self.names += 1
        return self.rng.choice((".L", ".L", ".L", ".L", ".L", "at", ".LM")) + str(self.names)

    def register(self) -> str:
        return f"a{self.rng.choice((0, 2, 2, 3, 4, 5, 9, 15))}"

    def narrow(self) -> str:
        a, b = self.register(), self.register()
        suffix = ".n" if self.exact else ""
        return self.rng.choice((f"add{suffix} {a}, {b}, a6", f"mov{suffix} {a}, {b}", f"nop{suffix}",
                                f"l32i{suffix} {a}, {b}, 8", f"s32i.n {a}, {b}, 4",
                                f"movi{suffix} {a}, 7", f"addi{suffix} {a}, {b}, 3"))

    def wide(self) -> str:
        a, b = self.register(), self.register()
        return self.rng.choice((f"xor {a}, {b}, a7", f"sub {a}, {b}, a7", f"l8ui {a}, {b}, 1"))

    def filler(self, size: int) -> None:
        while size > 0:
            is_narrow = self.chance(self.narrow_share)
            self.add(self.narrow() if is_narrow else self.wide())
            size -= 2 if is_narrow else 3

    def label(self) -> None:
        name = self.ahead.pop(self.rng.randrange(len(self.ahead))) if self.ahead else self.name()
        self.behind.append(name)
        self.add(f"{name}:")

    def target(self) -> str:
        if self.behind and self.chance(0.35):
            return self.rng.choice(self.behind[-1:] if self.exact else self.behind[-6:])
        if not self.ahead or self.chance(0.7):
            self.ahead.append(self.name())
        return self.ahead[-1]

    def branch_to(self, target: str) -> str:
        a = self.register()
        return self.rng.choice((f"beqz {a}", f"bnez {a}", f"beqz {a}", f"bgez {a}",
                                f"beqi {a}, {int(self.exact)}",
                                f"blti {a}, 3", f"bne {a}, a6", f"bbsi.l {a}, 5")) + f", {target}"

    def branch(self) -> None:
        if self.exact:
            self.edge_branch()
        else:
            self.add(self.branch_to("elsewhere" if self.chance(0.002) else self.target()))

    def edge_branch(self) -> None:
        name = self.name()
        size = self.rng.choice((0, 4, 20) if self.exact else REACHES[:-2] * 4 + REACHES + [0, 4] * 4)
        ends = [self.branch_to(name), f"{name}:"]
        if self.chance(0.3):
            ends.reverse()
        self.add(ends[0])
        self.filler(size + self.rng.randint(-4, 4))
        self.add(ends[1])

    def jump(self) -> None:
        back = "retw" if self.core.windowed and self.chance(0.7) else "ret"
        self.add(self.rng.choice((f"j {self.target()}", f"j {self.target()}", back, back, "jx a4",
                                  f"j.l {self.target()}, a9", "j.l elsewhere, a9", "j elsewhere")))

    def call(self) -> None:
        window = self.rng.choice((0, 8, 8, 4, 12)) if self.core.windowed else 0
        callee = self.rng.choice(["outside", "maybe", "alias", "weak_alias", f"f{len(self.functions)}", *self.functions])
        if self.exact and "alias" in callee:  # that makes GNU as measure the other calls to it
            callee = "outside"
        self.add(f"callx{window} a8" if self.chance(0.2) else f"call{window} {callee}")

    def constant(self) -> None:
        value, a = self.rng.choice(EDGES), self.register()
        if self.core.const16 and (self.exact or self.chance(0.3)):
            whole = self.rng.choice((f"{value}", "outside", "f0"))
            self.add(f"const16 {a}, {whole}@h", f"const16 {a}, {whole}@l")
        elif not self.core.const16 and (self.exact or self.chance(0.3)):
            name = self.name()
            self.literals.append(name)
            self.add(f".literal {name}, " + self.rng.choice((f"{value}", "outside+4", "1, 2")),
                     f"l32r {a}, {self.rng.choice(self.literals[-2:])}")
        else:
            suffixed = () if self.core.const16 else (f"movi {a}, outside@plt", f"movi {a}, own@tlsarg")
            self.add(self.rng.choice((f"movi {a}, {value}", f"addi {a}, a6, {value}",
                                      f"l32i {a}, a6, {value}", f"movi {a}, {self.target()}", *suffixed)))

    def loop(self, is_inner: bool = False) -> None:
        if not self.core.loops:
            return
        end = self.name()
        size = self.rng.choice((0, 0, 3, 9, 30) + (() if self.exact or is_inner else (246, 252, 270)))
        # GNU as cannot lengthen a loopgtz through a literal.
        kind = self.rng.choice(("loop", "loopnez", "loopgtz")[:2 + (size < 100 or self.core.const16)])
        self.add(f"{'_' if size < 100 and self.chance(0.1) else ''}{kind} a3, {end}")
        if self.chance(0.15) and size < 100:
            self.loop(is_inner=True)
        self.filler(size)
        last = self.branch_to(self.target()) if not self.exact and self.chance(0.3) else self.narrow()
        self.add(last, f"{end}:")

    def bundle(self) -> None:
        """In the formats of test_kc705_hifi. Those that are named push out what they cannot hold."""
        if not self.core.bundles:
            return
        a = self.register()
        held = [f"add {a}, a6, a7", f"or {a}, a6, a6", "nop", f"movi {a}, 9", f"addi {a}, a6, 1",
                "ae_l32x2.i aed1, a2, 8", "ae_s32x2.i aed2, a3, 8", f"_addi {a}, a6, 1"]
        pushed = [f"l32i {a}, a6, 4", self.narrow()]
        leaving = ["ret"]
        if not self.exact:
            held += [f"movi {a}, 100000", f"addi {a}, a6, 1000", f"addi {a}, a6, 100000",
                     f"add.n {a}, a6, a7", f"mov {a}, a6", f"addmi {a}, a6, 4",
                     f"addi.n {a}, a6, 0"]
            pushed += [f"slli {a}, a6, 0", f"l32i {a}, a6, 4000"]
            leaving = [self.branch_to(self.target()), f"j {self.target()}", "call8 outside"]
        first = self.rng.choice(held)
        second = self.rng.choice(("nop", "ae_mula32.ll aed2, aed3, aed4", "ae_add32 aed5, aed1, aed4"))
        wide = self.rng.choice((f"beqz.w18 {a}", f"bne.w18 {a}, a6", f"blti.w18 {a}, 3"))
        wide += ", " + (self.target() if not self.exact else ". + 8")
        self.add(self.rng.choice((
            f"{{ {first}; {second} }}", f"{{\n{first}\n{second}\n}}", f"{{ {first} }}", second,
            f"{{ ae_format; {first}; nop; ae_mulf32r.ll_s2 aed6, aed7, aed8 }}",
            f"{{ ae_format2; {self.rng.choice(pushed)}; ae_mula32.ll aed2, aed3, aed4 }}",
            f"{{ ae_format2; {self.rng.choice(leaving)}; nop }}", f"{{ {self.rng.choice(leaving)} }}",
            f"{{ {wide}; {second} }}", wide)))

    def data(self) -> None:
        a, b = (self.rng.choice(self.behind or ["0"]) for _ in range(2))
        size = self.rng.randint(1, 9)
        # GNU as can get the sign wrong of a distance that it knows at once.
        is_known = self.exact or "--no-target-align" in self.flags or ".LM" in a + b
        leb128 = f".uleb128 ({a} - {b}) & 255" if is_known else f".sleb128 {a} - {b}"
        self.add(self.rng.choice((f".byte {self.rng.randrange(256) & ~2}", ".word 0x11223344",
                                  ".short 9", ".int outside", f".space {size}", f".fill {size}, 2, 7",
                                  '.asciz "ab"', f".4byte {a} - {b}", leb128,
                                  f".uleb128 {size}")))

    def align(self) -> None:
        self.add(self.rng.choice((".align 4", ".align 4", ".align 2", ".align 8", ".align 16",
                                  ".p2align 3,,3", f".org . + {self.rng.randrange(6)}")))

    def region(self) -> None:
        # GNU as loses pooled literals whose section .init shares.
        prefix = ".first" if self.section.startswith(".init") else ".far"
        kind = self.rng.choice(("no-transform", "no-transform", "longcalls", "no-longcalls",
                                "schedule", f"literal_prefix {prefix}",
                                *["absolute-literals", "no-absolute-literals"] * self.core.absolute))
        was_exact = self.exact
        self.exact |= kind == "no-transform"
        # GNU as lets longcalls lag by one instruction; we do not.
        self.literals = [] if "absolute" in kind else self.literals
        lag = [self.wide()] if "longcalls" in kind else []
        self.add(f".begin {kind}", *lag)
        for _ in range(self.rng.randint(0, 3)):
            self.rng.choice((self.call, self.constant, self.edge_branch, self.data, self.plain))()
        self.add(f".end {kind.split()[0]}", *lag)
        self.exact = was_exact
        self.literals = [] if "absolute" in kind else self.literals

    def plain(self) -> None:
        self.filler(self.rng.randint(1, 12))

    def subsection(self) -> None:
        """Rare, as GNU as fails when an instruction of such a section grows a literal."""
        self.add(f".subsection {self.rng.randint(1, 2)}")
        self.edge_branch()
        self.add(f"j {self.target()}", ".subsection 0")

    def aside(self) -> None:
        a, b = (self.rng.choice(self.behind or ["0"]) for _ in range(2))
        self.add(*self.rng.choice((
            ["_" + self.wide()], ["_" + self.narrow()], [".literal_position"],
            [f".lcomm local{self.name()}, {self.rng.randint(1, 9)}"],
            [".pushsection .debug_loc", f".uleb128 ({a} - {b}) & 255", f".4byte {a}", ".popsection"],
            [".pushsection .rodata", f".fill {self.rng.randint(1, 3)}", ".rept 700", ".word 1",
             ".endr", '.ascii "' + "x" * self.rng.randrange(3000) + '"', ".align 4", ".popsection"],
        )))

    def stretch(self) -> None:
        """Tens of kilobytes of code, so that jumps and loads begin to fall short."""
        body = self.rng.choice((["1: j 1b", ".space 700"], ["xor a2, a3, a4"] * 200 + ["ret"],
                                ["1: beq a2, a3, 1b", "add a2, a3, a4"] * 4 + [".space 250"]))
        self.add(f".rept {self.rng.randint(60, 260)}", *body, ".endr", ".literal_position")
        self.literals = []

    def function(self) -> None:
        name = f"f{len(self.functions)}"
        if self.chance(0.3):
            self.section = self.rng.choice(SECTIONS)
            self.add(f".section {self.section}")
        self.add(".weak maybe", ".literal_position", self.rng.choice((".align 4", ".align 8")),
                 f".global {name}" if self.chance(0.5) else "", f"{name}:")
        self.literals = []
        if self.core.windowed and self.chance(0.8):
            self.add("entry a1, 32")
        kinds: dict[Callable[[], None], float] = {
            self.plain: 10, self.label: 9, self.branch: 6, self.edge_branch: 1.2, self.jump: 4,
            self.call: 3, self.constant: 3, self.loop: 1.5, self.bundle: 4, self.data: 0.7,
            self.align: 0.7, self.region: 0.7, self.aside: 1, self.subsection: self.has_subsections,
            self.stretch: 2 * self.is_huge}
        for kind in self.rng.choices(list(kinds), list(kinds.values()), k=self.rng.randint(3, 50)):
            if self.has_lines and self.chance(0.3):
                view = self.rng.choice(("", "", " view -0", f" view .LVU{len(self.lines)}"))
                self.add(f".loc 1 {self.rng.randint(1, 99)}{view}")
            kind()
        while self.ahead:
            self.label()
            self.filler(self.rng.randrange(6))
        self.add("ret")
        self.behind = []
        self.functions.append(name)


def assemble(command: str, core: str, program: Program, output: str) -> tuple[int, str]:
    """The exit status and the messages. On a few programs GNU as never ends."""
    # GNU as may decode a literal that it has not written yet, so malloc is told to give it zeros.
    environment = {"PATH": os.environ["PATH"], "MALLOC_PERTURB_": "255"} if command == GNU else None
    if environment and core != "lx106":
        environment["XTENSA_GNU_CONFIG"] = f"{os.environ['XTENSA_PLUGINS']}/{CORES[core].like or core}.so"
    seconds = 5 if program.is_huge else 1
    with subprocess.Popen([command, *program.flags, f"--debug-prefix-map={Path.cwd()}=.", "-o", output,
                           "in.s"], env=environment, stderr=subprocess.PIPE, text=True) as child:
        if command == GNU:
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (seconds, seconds))
        messages = child.communicate()[1]
    return child.returncode, messages


def write_program(core: str, seed: int) -> Program:
    program = Program(CORES[core], seed)
    Path("in.s").write_text("\n".join(program.lines) + "\n")
    return program


def compare(core: str, seed: int) -> str:
    """What came of one program; a difference starts with FAIL."""
    program = write_program(core, seed)
    theirs, their_words = assemble(GNU, core, program, "want.o")
    ours, our_words = assemble(f"xtensa-{core}-as", core, program, "got.o")
    if ours not in (0, 1):
        return f"FAIL: exit status {ours}"
    if theirs and (theirs < 0 or any(words in their_words for words in GNU_GAVE_UP)):
        return "GNU as gave up"
    if theirs and ours:
        return "refused by both"
    if theirs and any(words in their_words for words in GNU_LACKED_ISLAND):
        return "GNU as had no island"
    if theirs or ours:
        return f"FAIL: refused by one: {their_words if theirs else our_words}"
    done = subprocess.run(["isagen", "diff", "want.o", "got.o"], capture_output=True, text=True,
                          check=False)
    return f"FAIL: {done.stdout}" if done.returncode else "identical"


def run_against_gnu(core: str, first: int, count: int) -> bool:
    outcomes: Counter[str] = Counter()
    for seed in range(first, first + count):
        outcome = compare(core, seed)
        if outcome.startswith("FAIL"):
            print(f"{core} seed {seed}: {outcome.strip()[:160].splitlines()[0]}", flush=True)
        outcomes[outcome.split(":")[0]] += 1
    print(core, dict(outcomes))
    return not outcomes["FAIL"] and outcomes["identical"] > count * 3 // 4


def digest(command: str, core: str, seed: int) -> str:
    if assemble(command, core, write_program(core, seed), "out.o")[0]:
        return "none"
    text = re.sub(r"section \.debug_str.*\n( .*\n)*", "", dump(Path("out.o")))  # it names the assembler
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def record() -> None:
    rows = [(core, seed, digest(GNU, core, seed)) for core in CORES if core != "lx106"
            for seed in range(RECORDED)]
    DIGESTS.write_text("".join(f"{core} {seed} {value}\n" for core, seed, value in rows
                               if value != "none"))


def run_against_digests() -> bool:
    rows = [line.split() for line in DIGESTS.read_text().splitlines()]
    wrong = [f"{core} seed {seed}" for core, seed, value in rows
             if digest(f"xtensa-{core}-as", core, int(seed)) != value]
    print(f"{len(wrong)} of {len(rows)} differ from their digests", *wrong, sep="\n")
    return not wrong


def build_test_cores() -> None:
    os.environ["PATH"] += f":{Path.cwd()}"
    for name, core in CORES.items():
        if core.like:
            subprocess.run(["isagen", "build", HERE / "data" / f"{name}.isa"], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--core", choices=CORES)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=SLICE)
    parser.add_argument("--show", type=int)
    parser.add_argument("--record", action="store_true")
    arguments = parser.parse_args()
    core = arguments.core or "lx106"
    if arguments.show is not None:
        program = Program(CORES[core], arguments.show)
        print("# flags: " + " ".join(program.flags), *program.lines, sep="\n")
        return 0
    if not shutil.which(GNU):
        return SKIP_STATUS
    build_test_cores()
    if arguments.record:
        record()
        return 0
    agreed = run_against_gnu(core, arguments.first, arguments.count)
    return 0 if agreed and (arguments.core or run_against_digests()) else 1


if __name__ == "__main__":
    sys.exit(main())
