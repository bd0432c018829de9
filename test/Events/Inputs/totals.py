"""Checks a table of `file,pause_ms` on standard input against `stats`."""

import csv
import json
import math
import subprocess
import sys

totals = {file: float(total or 0) for file, total in csv.reader(sys.stdin)}
assert sorted(totals) == sorted(sys.argv[1:]), totals
command = ["vmtrace", "stats", "--json", *sys.argv[1:]]
report = subprocess.run(command, check=True,
                        stdout=subprocess.PIPE).stdout
paused = json.loads(report)["overview"]["paused_ms"]
print(len(totals), "logs:", paused, "ms by stats,",
      round(sum(totals.values()), 6), "by the query")
assert paused > 0 and math.isclose(paused, sum(totals.values()), abs_tol=1e-3)
