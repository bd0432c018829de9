"""Compares the time paused in a JVM's logs of collections and safepoints."""

import json
import math
import re
import subprocess
import sys


def paused(path):
    report = subprocess.run(["vmtrace", "stats", "--json", path], check=True,
                            stdout=subprocess.PIPE).stdout
    return json.loads(report)["overview"]["paused_ms"]


def stop_ms(line):
    if match := re.search(r"Total: (\d+) ns", line):
        return int(match[1]) / 1e6
    match = re.search(r"were stopped: ([\d.]+) seconds", line)
    return match and float(match[1]) * 1e3


collections, safepoints, both = sys.argv[1:]
stopped = stopped_to_collect = 0
has_pause = False
for line in open(both):
    has_pause |= " Pause " in line
    if (ms := stop_ms(line)) is not None:
        stopped += ms
        stopped_to_collect += ms * has_pause
        has_pause = False

print(paused(collections), "in pauses,", stopped_to_collect,
      "in their safepoints,", stopped, "in all")
# On a busy machine, reaching a safepoint can take any time, so there is no
# lower bound.
assert 0 < paused(collections) <= stopped_to_collect
assert math.isclose(paused(safepoints), stopped, abs_tol=1e-3)
assert math.isclose(paused(both), stopped, abs_tol=1e-3)
