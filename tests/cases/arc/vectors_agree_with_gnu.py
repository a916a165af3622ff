"""The vectors of every ARC cpu give GNU as's object, but for its faults."""

import shutil
import subprocess
import sys
from pathlib import Path

from cases.arc.data.gnu import CPUS, FAULTS, GNU, repeats_a_symbol, vectors


def is_at_fault(line: str) -> bool:
    return any(fault.match(line) for fault in FAULTS) or (line.endswith(" 0") and repeats_a_symbol(line))


def main() -> int:
    if not (shutil.which(GNU) and shutil.which("arc-as")):
        return 77
    for index, cpu in enumerate(CPUS):
        written = vectors(cpu)
        lines = [line for line in written if not is_at_fault(line.strip())]
        if len(lines) < 20000 or len(lines) < 0.9 * len(written):
            sys.exit(f"{cpu}: only {len(lines)} of {len(written)} lines are left to compare")
        Path("in.s").write_text("\n".join(lines) + "\n")
        for program in GNU, "arc-as":
            subprocess.run([program, "-W", f"-mcpu={cpu}", ("-EL", "-EB")[index % 2], "in.s", "-o",
                            f"{program}.o"], check=True)
        subprocess.run(["isagen", "diff", f"{GNU}.o", "arc-as.o"], check=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
