"""Writes a grammar that uses `digits`, the programs that print it, and the same
records as JSON Lines."""

import json
import math
from pathlib import Path

import programs
import samples

specs = ["%.3f digits 2", "%f digits 1", "%9.4f digits 3", "%-+9.2f digits 2",
         "%#.20f digits 15", "%.0f digits 4"]
holes = "".join(f"|{{v{index}:{spec}}}" for index, spec in enumerate(specs))
Path("Toy.td").write_text(f"""include "Trace.td"
def Toy : Dialect<"toy">;
def All : Line<"all{holes}|">;
""")

fields = [programs.Field(f"v{index}", "f") for index in range(len(specs))]
edges = [0.0, 0.0004, 0.007, 0.05, 0.0996, 0.994, 9.0, 9.96, 127.4, -0.25]
rows = [[edge] * len(specs) for edge in edges] + samples.rows(fields, 200)
programs.write_emitting_programs("toy", "All", fields)
programs.write_values(rows)


def spell(value):
    if math.isfinite(value):
        return value
    return "-" * (math.copysign(1, value) < 0) + str(abs(value))


with open("records.jsonl", "w") as records:
    for row in rows:
        values = {field.path: spell(value) for field, value in zip(fields, row)}
        print(json.dumps({"_record": "All", **values}), file=records)
