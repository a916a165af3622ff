"""An overlay may have any of the standard options, so every choice must pass `isagen check`."""

import os
import random
import re
import subprocess
from pathlib import Path

STOCK = Path(os.environ["SOURCE"]) / "descriptions" / "xtensa"

# What an option rests on, and the groups of which a core has one at most, as they share encodings.
NEEDS = {"float": "booleans", "float_post_increment": "float", "float_pre_increment": "float",
         "float_divide": "float", "double": "float"}
RIVALS = [{"simcall", "numbered_simcall"}, {"ocd", "bare_ocd"}, {"tlb", "mpu"},
          {"external_registers", "bare_external_registers"}, {"const16", "mac16"},
          {"float_post_increment", "float_pre_increment"}, {"double", "double_assist"},
          {"double", "gpio32"}, {"depbits", "float"}, {"depbits", "double_assist"}]


def choose(rng: random.Random, options: list[str]) -> list[str]:
    chosen = [rng.choice(["l32r", "const16"])]
    share = rng.random()
    for option in options:
        if (option not in chosen and rng.random() < share and NEEDS.get(option, chosen[0]) in chosen
                and not any(option in group and group & set(chosen) for group in RIVALS)):
            chosen.append(option)
    return chosen


def main() -> None:
    names = re.findall(r'include "(.*)"', (STOCK / "instructions.isa").read_text())
    options = [option for name in names if name != "branches.isa"
               for option in re.findall(r"^option (\w+)", (STOCK / name).read_text(), re.M)]
    assert "windowed" in options
    rng = random.Random(1)
    for _ in range(40):
        chosen = choose(rng, options)
        lines = ["isagen 1", 'include "xtensa/xtensa.isa"', 'set target = "any"',
                 f"with {' '.join(chosen)}", "special sar(3)"]
        if "loops" in chosen:
            lines.append("special lbeg(0) lend(1) lcount(2)")
        lines += [line for line in ("set big_endian = true",
                                    "let has_abs = false", "let has_addx = false",
                                    "let call0_abi = true", "let absolute_literals = true",
                                    "let wide_branches = true", "let predicted_branches = true")
                  if rng.random() < 0.3]
        Path("core.isa").write_text("\n".join(lines) + "\n")
        assert subprocess.run(["isagen", "check", "core.isa"], check=False).returncode == 0, lines


main()
