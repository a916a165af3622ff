"""Times the assemblers beside GNU as, on inputs of our own. Run it with `make bench`.

Each figure is the least CPU time (user and system) of several runs of the whole process. A row
is printed only if both objects are identical. XTENSA_PLUGINS may name a folder of CORE.so for GNU as.
"""

import argparse
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from bench import inputs  # noqa: E402

SOURCE = Path(__file__).resolve().parents[2]


@dataclass
class Target:
    name: str
    prefix: str  # of Debian's tools
    flags: list[str]
    environment: dict[str, str] = field(default_factory=dict)

    @property
    def is_arc(self) -> bool:
        return self.name == "arc"


@dataclass
class Job:
    title: str
    source: Path
    flags: list[str] = field(default_factory=list)
    piped: bool = False
    fails: bool = False


def cost(command: list[str], environment: dict[str, str], piped: Path | None = None) -> tuple[float, int]:
    """The least CPU seconds of a command, and its exit status."""
    times: list[float] = []
    while len(times) < 3 or (sum(times) < 0.5 and len(times) < 100):
        child = subprocess.Popen(command, env=os.environ | environment, stdin=subprocess.PIPE,
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        assert child.stdin
        with child.stdin:
            child.stdin.write(piped.read_bytes() if piped else b"")
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        times.append(usage.ru_utime + usage.ru_stime)
    return min(times), child.returncode


def peak_mib(command: list[str], environment: dict[str, str]) -> float:
    # Through time(1), since a child of this script would report the script's own peak.
    run = subprocess.run(["time", "-f", "%M", *command], env=os.environ | environment,
                         stdin=subprocess.DEVNULL, capture_output=True)
    return int(run.stderr.split()[-1]) / 1024


def written(path: Path, text: str) -> Path:
    path.write_text(text)
    return path


def compiled(work: Path, target: Target, functions: int, flags: list[str]) -> Path:
    """Kept between runs, as compiling takes far longer than assembling."""
    output = work / f"{target.prefix}{functions}{''.join(flags)}.s"
    if not output.exists():
        source = written(work / "program.c", inputs.c_program(functions, seed=functions))
        subprocess.run([f"{target.prefix}gcc", "-O2", "-w", "-S", *flags, source, "-o", work / "partial.s"], check=True)
        (work / "partial.s").rename(output)
    return output


def jobs(work: Path, target: Target) -> list[Job]:
    large = compiled(work, target, 600, ["-g"])
    hand = written(work / "hand.s", inputs.hand_written(target.is_arc, 10000, 1))
    return [
        Job("GCC -O2 -g, 600 functions", large),
        Job("GCC -O2, 600 functions", compiled(work, target, 600, [])),
        Job("GCC -O2 -g, 5 functions", compiled(work, target, 5, ["-g"])),
        Job("an empty file", written(work / "empty.s", "")),
        Job("the first, through a pipe", large, piped=True),
        Job("the first, compressing", large, ["--compress-debug-sections"]),
        Job("hand-written", hand),
        Job("hand-written, -g", hand, ["-g"]),
        Job("hand-written, listing", hand, [f"-adhls={work}/listing"]),
        Job("macros", written(work / "macros.s", inputs.macro_heavy(target.is_arc, 10000, 1))),
        Job("10,000 errors", written(work / "errors.s", inputs.full_of_errors(target.is_arc, 14000)), fails=True),
    ]


def llvm_ratio(job: Job, target: Target, work: Path, ours: float) -> str:
    """llvm-mc has no ARC assembler, and takes only some Xtensa input."""
    if target.is_arc or job.flags or job.piped or job.fails or not shutil.which("llvm-mc"):
        return ""
    seconds, status = cost(["llvm-mc", "-triple=xtensa", "-filetype=obj", str(job.source), "-o", f"{work}/llvm.o"], {})
    return "" if status else f"  (llvm-mc: {seconds / ours:.1f}x)"


def row(build: Path, work: Path, target: Target, job: Job) -> tuple[str, bool]:
    arguments = [*target.flags, *job.flags, *([] if job.piped else [str(job.source)])]
    theirs = [f"{target.prefix}as", *arguments, "-o", f"{work}/gnu.o"]
    ours = [f"{build}/bin/{target.name}-as", *(["--max-errors=0"] if job.fails else []), *arguments, "-o", f"{work}/our.o"]
    piped = job.source if job.piped else None
    (gnu_s, gnu_status), (our_s, our_status) = cost(theirs, target.environment, piped), cost(ours, {}, piped)
    start = f"  {job.title:30} {job.source.stat().st_size / 1e6:6.2f}"
    if gnu_status != job.fails or our_status != job.fails:
        return f"{start}  exit status {gnu_status} from GNU as, {our_status} from ours", False
    if not job.fails and subprocess.run([f"{build}/bin/isagen", "diff", theirs[-1], ours[-1]]).returncode:
        return f"{start}  the objects differ", False
    leaner = "" if job.piped else f"{peak_mib(theirs, target.environment) / peak_mib(ours, {}):6.1f}x"
    return (f"{start} {gnu_s * 1e3:9.1f} {our_s * 1e3:8.1f} {gnu_s / our_s:6.1f}x {leaner}"
            + llvm_ratio(job, target, work, our_s)), True


def targets(build: Path) -> list[Target]:
    xtensa = "xtensa-lx106-elf-"
    found = [Target("arc", "arc-linux-gnu-", ["-mcpu=archs"]), Target("xtensa-lx106", xtensa, ["--longcalls"])]
    for core in ("esp32", "test_kc705_hifi"):
        plugin = Path(os.environ.get("XTENSA_PLUGINS", "/nonexistent"), f"{core}.so")
        if plugin.exists():
            found.append(Target(f"xtensa-{core}", xtensa, ["--longcalls"], {"XTENSA_GNU_CONFIG": str(plugin.resolve())}))
    return [target for target in found if (build / f"bin/{target.name}-as").exists()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("."))
    build = parser.parse_args().build.resolve()
    if not all(map(shutil.which, ("time", "arc-linux-gnu-gcc", "xtensa-lx106-elf-gcc"))):
        sys.exit("the benchmark needs Debian's packages time, gcc-arc-linux-gnu and gcc-xtensa-lx106")
    work = build / "_bench"
    work.mkdir(exist_ok=True)

    sound = True
    for target in targets(build):
        print(f"{target.name:32} {'MB':>6} {'GNU ms':>9} {'ours ms':>8} {'faster':>7} {'leaner':>7}", flush=True)
        for job in jobs(work, target):
            text, agreed = row(build, work, target, job)
            print(text, flush=True)
            sound &= agreed
    for description in (SOURCE / "descriptions/arc/arc.isa", SOURCE / "descriptions/xtensa/cores/test_kc705_hifi.isa"):
        seconds, status = cost([f"{build}/bin/isagen", "compile", str(description)], {})
        print(f"isagen compile {description.name}: {seconds * 1e3:.0f} ms")
        sound &= status == 0
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
