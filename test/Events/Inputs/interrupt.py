"""Puts other output after each line of a log in turn, and compares answers."""

import json
import subprocess
import sys


def vmtrace(data, *words):
    return subprocess.run(["vmtrace", *words], input=data, check=True,
                          stdout=subprocess.PIPE).stdout


def answers(log):
    rows = json.loads(vmtrace(log, "stats", "--json"))["records"]
    return [row for row in rows
            if row["record"] not in ("Text", "luajit.Flushed")]


lines = open(sys.argv[1], "rb").readlines()
clean = answers(b"".join(lines))
assert clean
for place in range(1, len(lines)):
    log = b"".join([*lines[:place], b"[3/9] Linking\n[TRACE flush]\n",
                    *lines[place:]])
    assert answers(log) == clean, log.decode()
    assert vmtrace(vmtrace(log, "parse"), "print") == log, log.decode()
    events = vmtrace(log, "parse", "--to=events")
    assert events.count(b'"Flushed"') == 1, log.decode()
