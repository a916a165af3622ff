"""What the scenarios that compare ARC instructions with GNU as share."""

import os
import re
import subprocess
from pathlib import Path

GNU = "arc-linux-gnu-as"

# One for each set of features.
CPUS = ["arc600", "arc700", "nps400", "em", "em4", "em4_fpuda", "quarkse_em", "hs38"]

# Where GNU as gives wrong bytes or crashes. Each takes "mnemonic.suffixes operands".
VALUE = r"(?! |%?\(?(?:r\d+|r2r3|gp|sp|fp|blink|pcl|lp_count|ilink2?)\)?(?:,|$))[^,]+"
FAULTS = [re.compile(pattern) for pattern in (
    r"neg(\.\S*)? 0,",
    rf"(adcs|sbcs|bspush|dm(ach|pyh)w?fr?|(mac|mpy|msub)wh(f[lm]r?|ku?l)|v(add|sub)4b|vas[lr]s?r?2h"
    rf"|vlsr2h|vm(ax|in)2h|vmpy2hwf|vpack2h[lm]|vperm)(\.f)? 0, ?{VALUE}, ?(?! |{VALUE}$)",
    rf"vasls2h\S* (.*, ?)?{VALUE}(,|$)",
    r"v(add|sub|addsub|subadd)s(2|4h)?[. ]",
    r"(ld|pre).*, \w+@plt\]",
)]


def repeats_a_symbol(line: str) -> bool:
    """GNU as takes a constant for a repeat of a symbolic long immediate."""
    return bool(re.search(r"(far|ext|own|small|@r1|pid|d1l|tlbpd0|smart_data)[^,]*, ?\[?-?\d", line))


def vectors(cpu: str) -> list[str]:
    description = Path(os.environ["SOURCE"], "descriptions/arc/arc.isa")
    return subprocess.run(["isagen", "vectors", "--cpu", cpu, str(description)], check=True,
                          capture_output=True, text=True).stdout.splitlines()
