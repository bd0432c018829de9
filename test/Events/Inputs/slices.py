"""Prints a timeline's slices, once those of each track nest or are apart."""

import json
import sys
from decimal import Decimal

events = json.load(sys.stdin, parse_float=Decimal)["traceEvents"]
slices = [event for event in events if event["ph"] == "X"]
open_ends = {}
for event in sorted(slices, key=lambda event: (event["ts"], -event["dur"])):
    ends = open_ends.setdefault((event["pid"], event["tid"]), [])
    while ends and ends[-1] <= event["ts"]:
        ends.pop()
    end = event["ts"] + event["dur"]
    assert not ends or end <= ends[-1], event
    print(f"process {event['pid']} track {event['tid']} depth {len(ends)}:",
          event["name"], "at", event["ts"], "for", event["dur"])
    ends.append(end)
