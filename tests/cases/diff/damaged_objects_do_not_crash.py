"""Whatever bytes of an object are changed, `isagen diff` ends with one of its three statuses."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = """.section .text.f,"axG",@progbits,f,comdat
.global f
f: .word f, g
.section .debug_info
.space 200
"""

if not shutil.which("arc-as"):
    sys.exit(77)
subprocess.run(["arc-as", "--compress-debug-sections", "-o", "sound.o"], input=SOURCE, text=True,
               check=True)
sound = Path("sound.o").read_bytes()
chance = random.Random(1)
seen = set()
for trial in range(150):
    damaged = bytearray(sound)
    for _ in range(chance.randint(1, 4)):
        damaged[chance.randrange(len(sound))] = chance.choice([0, 1, 2, 4, 8, 17, 0x80, 0xFF])
    Path("damaged.o").write_bytes(damaged)
    result = subprocess.run(["isagen", "diff", "sound.o", "damaged.o"], capture_output=True,
                            check=False)
    assert result.returncode in (0, 1, 2), (trial, result)
    seen.add(result.returncode)
assert {1, 2} <= seen, seen
