"""Compares each key and value of a --trace-gc-nvp log with vmtrace's records.

Usage: vmtrace parse LOG | compare-gc-pairs.py LOG
"""

import json
import re
import sys

RENAMED = {
    "end_holes_size": "holes_size_after",
    "end_object_size": "total_size_after",
    "external.epilogue": "external_epilogue",
    "external.prologue": "external_prologue",
    "incremental.steps_count": "steps_count",
    "incremental.steps_took": "steps_took",
    "incremental_finalize": "finalize",
    "incremental_finalize_longest_step": "finalization_longest_step",
    "incremental_finalize_steps_count": "finalization_steps_count",
    "incremental_longest_step": "longest_step",
    "incremental_steps_count": "steps_count",
    "minor_mc": "minor_ms",
    "new_space_survive_rate": "semi_space_copy_rate",
    "new_space_survive_rate_": "semi_space_copy_rate",
    "new_space_survived": "semi_space_copied",
    "pool_chunks": "pool_total_chunks",
    "reduce_memory": "is_reduce_memory",
    "start_holes_size": "holes_size_before",
    "start_object_size": "total_size_before",
    "stepscount": "steps_count",
    "stepstook": "steps_took",
}
PAIR = re.compile(r"([a-z][a-z_.]*)=(-?[0-9.]+|[a-z]+)")


def pairs_of(line):
    if " GC: {" in line:
        return json.loads(line.split(" GC: ")[1])
    return {key: value if value.isalpha() else json.loads(value)
            for key, value in PAIR.findall(line)}


records = {record["_line"]: record for record in map(json.loads, sys.stdin)
           if record.get("_dialect") == "v8-gc-nvp"}
collections = undeclared = 0
with open(sys.argv[1], errors="replace", newline="\n") as log:
    for number, line in enumerate(log, 1):
        if not re.search(r' ms: (pause=|GC: \{"pause")', line):
            continue
        collections += 1
        extra = records[number].get("extra", {})
        fields = records[number] | extra
        undeclared += len(extra)
        for key, value in pairs_of(line).items():
            got = fields[key if key in fields else RENAMED[key]]
            # JSON holds an integer beyond 2^53 as a string.
            if got not in (value, str(value)):
                sys.exit(f"line {number}: {key} is {got!r}, not {value!r}")
print(f"{collections} collections, {undeclared} undeclared keys")
