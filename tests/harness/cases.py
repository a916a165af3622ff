"""The kinds of case, and how each is run and judged."""

import difflib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from harness.dump import dump

TESTS = Path(__file__).resolve().parent.parent
GNU_AS = {"arc": "arc-linux-gnu-as", "xtensa-lx106": "xtensa-lx106-elf-as"}
TIME_LIMIT_S = 600  # only so that a hang ends
SKIP_STATUS = 77
FORBIDDEN_STATUS = 78
SANITISER_STATUS = 99  # their default, 1, would pass for a refusal
QUOTED_SOURCE = re.compile(r"^ *\d* \|")


class Outcome(Enum):
    PASSED = auto()
    FAILED = auto()
    SKIPPED = auto()  # a program is missing
    FORBIDDEN = auto()  # the kernel or a container denies what it needs


class Failure(Exception):
    pass


class Skip(Exception):
    pass


class Forbidden(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    build: Path
    record: str | None


@dataclass(frozen=True)
class Case:
    settings: Settings
    path: Path
    scratch: Path

    def header(self, key: str) -> list[str]:
        """The values of the `# key: value` lines."""
        text = self.path.read_bytes().decode("latin-1")
        return [value.strip() for value in re.findall(rf"^# {key}:(.*)$", text, re.MULTILINE)]

    def beside(self, suffix: str, target: str = "") -> Path:
        """NAME.TARGET.SUFFIX if there is one, or else NAME.SUFFIX."""
        special = self.path.with_suffix(f".{target}.{suffix}")
        return special if special.exists() else self.path.with_suffix(f".{suffix}")

    def program(self, name: str) -> Path:
        path = self.settings.build / name
        if not path.exists():
            raise Skip(f"{name} is not built")
        return path

    def run(self, command: Sequence[str | Path], folder: Path,
            **variables: str) -> subprocess.CompletedProcess[str]:
        environment = {k: v for k, v in os.environ.items() if k != "XTENSA_GNU_CONFIG"}
        environment.update(
            variables, LC_ALL="C", PYTHONDONTWRITEBYTECODE="1", PWD=str(folder),
            ASAN_OPTIONS=f"exitcode={SANITISER_STATUS}",
            UBSAN_OPTIONS=f"exitcode={SANITISER_STATUS}:print_stacktrace=1",
            PATH=f"{self.settings.build / 'bin'}:{os.environ['PATH']}",
            BUILD=str(self.settings.build), SOURCE=str(TESTS.parent), HERE=str(self.path.parent))
        try:
            return subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                                  capture_output=True, encoding="utf-8", errors="backslashreplace",
                                  timeout=TIME_LIMIT_S, check=False)
        except subprocess.TimeoutExpired as error:
            raise Failure(f"no result in {TIME_LIMIT_S} s") from error

    def expect(self, path: Path, actual: str, recordable: bool = True) -> None:
        """The file holds this text; a missing one stands for none."""
        wanted = path.read_text(encoding="utf-8") if path.exists() else ""
        if wanted == actual:
            return
        if self.settings.record and recordable:
            path.write_text(actual, encoding="utf-8")
            return
        lines = difflib.unified_diff(wanted.splitlines(), actual.splitlines(), path.name, "actual",
                                     lineterm="")
        raise Failure("\n".join(list(lines)[:60]))

    def expect_messages(self, result: subprocess.CompletedProcess[str], target: str = "") -> bool:
        """Returns whether the program succeeded, as it must unless an error is expected."""
        if result.returncode not in (0, 1):
            raise Failure(f"exit status {result.returncode}\n{result.stderr}")
        lines = result.stderr.splitlines(keepends=True)
        messages = "".join(line for line in lines if not QUOTED_SOURCE.match(line))
        self.expect(self.beside("stderr", target), messages.replace(f"{TESTS.parent}/", ""))
        self.expect(self.beside("stdout", target), result.stdout.replace(f"{TESTS.parent}/", ""))
        if result.returncode != ("error:" in messages):
            raise Failure(f"exit status {result.returncode} with these messages:\n{messages}")
        return result.returncode == 0


def gnu_object(case: Case, target: str, flags: list[str]) -> Path:
    """What GNU as makes of the case, or of the source that it is said to be like."""
    variables = {}
    if target not in GNU_AS:
        plugin = f"{target.removeprefix('xtensa-')}.so"
        variables["XTENSA_GNU_CONFIG"] = str(Path(os.environ.get("XTENSA_PLUGINS", ""), plugin))
    program = GNU_AS.get(target, GNU_AS["xtensa-lx106"])
    if not shutil.which(program):
        raise Skip(f"{program} is not installed")
    like = case.beside("like", target)
    source = like if like.exists() else case.path
    output = case.scratch / "gnu.o"
    result = case.run([program, *flags, "-o", output, source.name], source.parent, **variables)
    if result.returncode != 0:
        raise Failure(f"GNU as refuses {source.name}:\n{result.stderr}")
    return output


def check_object(case: Case, target: str, flags: list[str], output: Path) -> None:
    expected = case.beside("dump", target)
    if target in GNU_AS and not expected.exists():
        command = [case.program("bin/isagen"), Path("diff"), gnu_object(case, target, flags), output]
        result = case.run(command, case.scratch)
        if result.returncode != 0:
            raise Failure(f"differs from GNU as:\n{result.stdout}{result.stderr}")
        return
    if not expected.exists():
        expected = case.path.with_suffix(f".{target}.dump")
    if case.settings.record == "gnu":
        case.expect(expected, dump(gnu_object(case, target, flags)))
    case.expect(expected, dump(output), recordable=case.settings.record == "ours")


def run_assembly(case: Case) -> None:
    targets = " ".join(case.header("targets")).split()
    if not targets:
        raise Failure("there is no '# targets:' line")
    output = case.scratch / "out.o"
    for target in targets:
        for line in case.header("flags") or [""]:
            flags = shlex.split(line.replace("{here}", str(case.path.parent)))
            command: list[str | Path] = [case.program(f"bin/{target}-as"), *flags]
            result = case.run([*command, "-o", output, case.path.name], case.path.parent)
            try:
                if case.expect_messages(result, target):
                    check_object(case, target, flags, output)
                    output.unlink()
                elif output.exists():
                    raise Failure("an object was written despite the error")
            except Failure as failure:
                raise Failure(f"{target}-as {line}: {failure}") from None


def run_description(case: Case) -> None:
    for line in case.header("command") or ["compile {file} -o {scratch}/out.c"]:
        words = [word.format(file=case.path.name, scratch=case.scratch)
                 for word in shlex.split(line)]
        case.expect_messages(case.run([case.program("bin/isagen"), *words], case.path.parent))


def run_program(case: Case, command: Sequence[str | Path]) -> None:
    result = case.run(command, case.scratch, PYTHONPATH=str(TESTS))
    output = "\n".join((result.stdout + result.stderr).splitlines()[-40:])
    if result.returncode == SKIP_STATUS:
        raise Skip(output)
    if result.returncode == FORBIDDEN_STATUS:
        raise Forbidden(output)
    if result.returncode != 0:
        raise Failure(f"exit status {result.returncode}\n{output}")


def run_scenario(case: Case) -> None:
    run_program(case, ["bash", "-c", 'source "$1"; source "$0"', case.path,
                       TESTS / "harness/scenario.sh"])


def run_script(case: Case) -> None:
    run_program(case, [sys.executable, case.path])


def run_unit(case: Case) -> None:
    run_program(case, [case.program(f"tests/bin/{case.path.stem}")])


RUNNERS: dict[str, Callable[[Case], None]] = {
    ".s": run_assembly,
    ".isa": run_description,
    ".sh": run_scenario,
    ".py": run_script,
    ".c": run_unit,
}


def find_cases() -> list[Path]:
    cases = [path for path in (TESTS / "cases").rglob("*")
             if path.suffix in RUNNERS and path.suffix != ".c"
             and "data" not in path.relative_to(TESTS).parts[2:]]
    return sorted(TESTS.glob("unit/*.c")) + sorted(cases)


def run_case(settings: Settings, path: Path) -> tuple[Outcome, str]:
    with tempfile.TemporaryDirectory() as scratch:
        try:
            RUNNERS[path.suffix](Case(settings, path, Path(scratch)))
        except Failure as failure:
            return Outcome.FAILED, str(failure)
        except Skip as skip:
            return Outcome.SKIPPED, str(skip)
        except Forbidden as forbidden:
            return Outcome.FORBIDDEN, str(forbidden)
    return Outcome.PASSED, ""
