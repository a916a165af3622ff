"""The JSON of every stock description parses, and its fields add up to each form's bits."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

SOURCE = Path(os.environ["SOURCE"])

# The description has other forms for these operands, which GNU as gives other opcodes.
HIDDEN = ["cmpyhnfr ax, b, c", "cmpychnfr ax, b, c", "cbflyhf1r bx, c"]


def explain(*arguments: str | Path) -> Any:
    return json.loads(subprocess.run(["isagen", "explain", "--json", *arguments], check=True,
                                     stdout=subprocess.PIPE).stdout.decode("utf-8"))


def check_stock(description: Path) -> None:
    forms = [form for mnemonic in explain(description) for form in mnemonic["forms"]]
    assert len(forms) > 100, description
    for form in forms:
        # A form without an example would be missing from the vectors too.
        assert "example" in form or form["syntax"] in HIDDEN, form
        for encoding in form["encodings"]:
            bits = [bit for field in encoding["fields"] for bit in range(field["high"], field["low"] - 1, -1)]
            if "slot" not in encoding:
                assert bits == list(range(8 * encoding["bytes"] - 32 * ("trailer" in encoding)))[::-1], form


def check_text() -> None:
    path = Path('a "b"\\\t.isa')
    toy = SOURCE / "tests/cases/inspect/data/toy.isa"
    path.write_bytes(b'isagen 1\ninclude "%s"\nhint j to -> "\\ \xc3\xa9 \xff \t"\n' % bytes(toy))
    [jump] = explain(path, "j")
    assert jump["rules"] == [{"kind": "hint", "pattern": "j to", "file": str(path), "line": 3,
                              "steps": [{"result": '"\\ \xe9 \xff \t"'}]}], jump
    [operand] = jump["forms"][0]["operands"]
    assert (operand["name"], operand["min"], operand["max"]) == ("far", -4096, 4094), operand


def main() -> int:
    for description in [SOURCE / "descriptions/arc/arc.isa", *SOURCE.glob("descriptions/xtensa/cores/*.isa")]:
        check_stock(description)
    check_text()
    on_arc600, on_hs = (explain("--cpu", cpu, SOURCE / "descriptions/arc/arc.isa", "ldd")[0]["forms"]
                        for cpu in ("arc600", "hs38"))
    assert on_hs and not on_arc600
    return 0


if __name__ == "__main__":
    sys.exit(main())
