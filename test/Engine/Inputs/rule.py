"""Checks the readings that a test of a matching rule lists: rule.py TEST

The test's lines that start with `def` are its grammar; with none, the built-in
dialects are used. Each `log:` is a Python string, which must come back byte for
byte. The `reads:` lines after it are its records, and a `has:` is part of one.
"""

import ast
import json
import subprocess
import sys
import tempfile
from pathlib import Path


def spell(value):
    if isinstance(value, list):
        return "[" + ", ".join(map(spell, value)) + "]"
    if isinstance(value, dict):
        return "{" + spell_record(value) + "}"
    return json.dumps(value, ensure_ascii=False)


def spell_record(record):
    name = record.get("_record") or record.get("_kind")
    return " ".join([name] * bool(name) + [
        f"{key}={spell(value)}" for key, value in record.items()
        if not key.startswith("_") or key == "_version"])


def vmtrace(*arguments, given):
    return subprocess.run(["vmtrace", *arguments], input=given, check=True,
                          stdout=subprocess.PIPE).stdout


def check(log, expected, flags):
    parsed = vmtrace("parse", *flags, given=log)
    assert vmtrace("print", *flags, given=parsed) == log, log
    found = [spell_record(json.loads(line)) for line in parsed.splitlines()]
    whole = [text for key, text in expected if key == "reads"]
    parts = [text for key, text in expected if key == "has"]
    assert whole or parts, log
    assert not whole or found == whole, (log, found)
    for part in parts:
        assert any(part + " " in record + " " for record in found), (log, found)


lines = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
defs = [line for line in lines if line.startswith("def ")]
cases = []
for key, _, text in (line.strip().partition(": ") for line in lines):
    if key == "log":
        cases.append((ast.literal_eval(text).encode(), []))
    elif key in ("reads", "has"):
        cases[-1][1].append((key, text))
assert cases

with tempfile.TemporaryDirectory() as folder:
    # Each Dialect starts a grammar.
    grammars = []
    for line in defs:
        if "Dialect<" in line or not grammars:
            grammars.append(['include "Trace.td"'])
            if "Dialect<" not in line:
                grammars[-1].append('def Toy : Dialect<"toy">;')
        grammars[-1].append(line)
    flags = []
    for number, grammar in enumerate(grammars):
        path = Path(folder, f"{number}.td")
        path.write_text("\n".join(grammar) + "\n", encoding="utf-8")
        flags.append(f"--grammar={path}")
    for log, expected in cases:
        check(log, expected, flags)
