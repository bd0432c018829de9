"""Prints the records of JSON Lines without their Text, places and layout.

The arguments name more keys to leave out, and may have wildcards.
"""

import fnmatch
import json
import sys

dropped = ["_line", "_layout", *sys.argv[1:]]


def strip(members):
    return {key: value for key, value in members.items()
            if not any(fnmatch.fnmatch(key, pattern) for pattern in dropped)}


records = [json.loads(line, object_hook=strip) for line in sys.stdin.buffer]
records = [record for record in records if record["_record"] != "Text"]
assert records, "nothing was recognised"
print(json.dumps(records, indent=1))
