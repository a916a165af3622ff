"""run.py TARGET FOLDER [LIBFUZZER-OPTION]...: seeds a fuzz target from the tests, and runs it.

Call it from the top of the build. FOLDER keeps the corpus from run to run, and any finding.
"""

import os
import random
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
CASES = SOURCE / "tests/cases"
LONGEST = {"compiler": 32000, "diff": 8000}
LONGEST_SOURCE = 3000


def options_of(target: str) -> list[str]:
    """Each option that --help lists, with a value if it takes one."""
    text = subprocess.check_output([f"bin/{target}-as", "--help"], text=True)
    options = ["-alm", "-ahls", "-acdlmn", "-R", "-Z", "--rename-section=.text=.code"]
    options += ["-mcpu=" + cpu for cpu in ("arc600", "nps400", "em4_fpuda", "hs38")]
    for name, values in re.findall(r"^  (--?[\w+-]+)(?:\[?=([\w|-]+))?", text, re.MULTILINE):
        options += [f"{name}={value.replace('N', '2')}" for value in values.split("|") if value]
        options.append(name)
    return [option for option in options
            if subprocess.run([f"bin/{target}-as", option, "--version"], capture_output=True,
                              check=False).returncode == 0]


def sources_for(target: str) -> Iterator[bytes]:
    """Each case that suits the architecture, as it is and with more options."""
    chance = random.Random(1)
    options = options_of(target)
    for path in sorted(CASES.rglob("*.s")):
        text = path.read_bytes()
        if target.split("-")[0].encode() not in text.partition(b"\n")[0]:
            continue
        yield text
        for _ in range(3):
            flags = "".join(f"# flags: {option}\n" for option in chance.sample(options, 3))
            yield flags.encode() + text


def flattened(path: Path, seen: set[Path]) -> str:
    """A description with its includes in place and no comments, so that all of it can change."""
    def included(match: re.Match[str]) -> str:
        found = [folder / match[1] for folder in (path.parent, SOURCE / "descriptions")]
        inner = next((each.resolve() for each in found if each.is_file()), None)
        if not inner or inner in seen:
            return ""
        seen.add(inner)
        return re.sub(r"(?m)^isagen \d+$", "", flattened(inner, seen))
    text = re.sub(r"(?m)^\s*#.*\n", "", path.read_text(errors="replace"))
    return re.sub(r'(?m)^include "(.*)"', included, re.sub(" +", " ", text))


def descriptions() -> Iterator[bytes]:
    """Those in files of their own, and those within scenarios and the manual."""
    for folder in ("tests", "descriptions", "docs"):
        for path in sorted((SOURCE / folder).rglob("*")):
            if path.suffix == ".isa":
                yield flattened(path, set()).encode()
            elif path.suffix in (".sh", ".md"):
                yield from re.findall(rb"(?ms)^(isagen 1$.*?)^(?:END|```)$", path.read_bytes())


def objects(scratch: Path) -> Iterator[bytes]:
    """What the cases assemble to. The last stays as sound.o."""
    for path in sorted(CASES.rglob("*.s")):
        for command in (["arc-as", "-EB", "-g", "--compress-debug-sections"], ["xtensa-lx106-as"]):
            made = subprocess.run([Path("bin", command[0]).resolve(), *command[1:], path, "-o",
                                   scratch / "made.o"], capture_output=True, check=False)
            if made.returncode == 0:
                yield (scratch / "made.o").replace(scratch / "sound.o").read_bytes()


def dictionary(target: str) -> str:
    """The words of the language, or the directives."""
    if target == "compiler":
        words = set(re.findall(r"`([a-z_]+)", (SOURCE / "docs/language.md").read_text()))
    else:
        code = "".join(path.read_text() for path in (SOURCE / "runtime").rglob("*.c"))
        words = {"\\x0a." + name + " " for name in re.findall(r'\{"([\w.]+)", read_', code)}
    return "".join(f'"{word}"\n' for word in sorted(words))


def main(target: str, folder: Path, options: list[str]) -> None:
    seeds, scratch, corpus = folder / "seeds", folder / "scratch", folder / "corpus"
    for fresh in (seeds, scratch):
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
    corpus.mkdir(exist_ok=True)
    shutil.copytree(SOURCE / "descriptions", scratch / "descriptions")
    for data in CASES.glob("*/data"):
        shutil.copytree(data, scratch / "data", dirs_exist_ok=True)
    inputs = (descriptions() if target == "compiler"
              else objects(scratch) if target == "diff" else sources_for(target))
    longest = LONGEST.get(target, LONGEST_SOURCE)
    for number, seed in enumerate(inputs):
        if len(seed) <= longest or target != "compiler":  # half a description is only errors
            (seeds / str(number)).write_bytes(seed)
    (folder / "dictionary").write_text(dictionary(target))

    program = f"_fuzz/fuzz-{target}"
    os.environ["FUZZ_SCRATCH"] = str(scratch)
    os.environ.setdefault("UBSAN_OPTIONS", "print_stacktrace=1")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.execv(program, [program, f"-max_len={longest}", "-timeout=60",
                       "-close_fd_mask=3", "-entropic=0", f"-dict={folder}/dictionary",
                       f"-artifact_prefix={folder}/", *options, str(corpus), str(seeds)])


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve(), sys.argv[3:])
