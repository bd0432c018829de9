"""Compares totals with Python's own: python-live.py VMTRACE"""

import json
import subprocess
import sys


def events(program, *flags):
    ran = subprocess.run([sys.executable, *flags, "-c", program],
                         capture_output=True, text=True)
    rows = subprocess.run([sys.argv[1], "parse", "--to=events"], check=True,
                          input=ran.stderr, capture_output=True, text=True)
    return ran, [json.loads(row) for row in rows.stdout.splitlines()]


ran, rows = events("""
import gc
def count(): return sum(each["collections"] for each in gc.get_stats())
gc.disable()
before = count()
gc.set_debug(gc.DEBUG_STATS)
for generation in 0, 1, 2, 0: gc.collect(generation)
gc.set_debug(0)
print(count() - before)
""")
assert sum(row["pause_ms"] is not None for row in rows) == int(ran.stdout) == 4

ran, rows = events("import json, decimal", "-X", "importtime")
columns = [line.split("|") for line in ran.stderr.splitlines()[1:]]
outermost = sum(int(cumulative) for _, cumulative, name in columns
                if not name.startswith("  "))
total = 1000 * sum(row["duration_ms"] or 0 for row in rows)
# Each time is rounded up to a microsecond.
assert outermost > 0 and abs(total - outermost) <= len(columns)

ran, rows = events("{}['price']")
assert [(row["subject"], row["reason"]) for row in rows
        if row["event"] == "Traceback"] == [("KeyError", "'price'")]
