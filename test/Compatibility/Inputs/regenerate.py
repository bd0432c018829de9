"""Writes the samples beside this file: regenerate.py VMTRACE [DIALECT...]

A sample has the shortest record of each type in its dialect's test log. One
more record follows, as it might be saved, for the sake of `_layout`.

Once a release has written a sample, users have files like it: run this only for
a new dialect.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

here = Path(__file__).resolve().parent
logs = here.parents[1] / "Dialects" / "Inputs"
vmtrace, *dialects = sys.argv[1:]


def run(command, data):
    return subprocess.run([vmtrace, command], input=data, check=True,
                          stdout=subprocess.PIPE).stdout


for dialect in dialects or [log.stem for log in logs.glob("*.log")]:
    types = {}
    records = run("parse", (logs / f"{dialect}.log").read_bytes())
    for line in records.splitlines(keepends=True):
        record = json.loads(line)
        if "_dialect" in record:
            types.setdefault(record["_record"], []).append(line)
    chosen = [min(lines, key=len) for lines in types.values()]
    saved = b"".join(
        b"api-1  | " + re.sub(rb"(?<=\S)  +", b" ", line) + b"\r\n"
        for line in run("print", chosen[0]).splitlines())
    log = run("print", b"".join(chosen)) + b"\n" + saved
    (here / f"{dialect}.log").write_bytes(log)
    (here / f"{dialect}.jsonl").write_bytes(run("parse", log))
