"""Prints some values of each line of JSON.

In a list, a name picks the element that has it.
"""

import json
import sys


def follow(value, path):
    for step in path.split("/"):
        if isinstance(value, list):
            value = (dict(enumerate(value)).get(int(step))
                     if step.isdigit() else
                     next((item for item in value if step in item.values()),
                          None))
        elif value is not None:
            value = value.get(step)
    return value


for line in sys.stdin:
    print(*(json.dumps(follow(json.loads(line), path))
            for path in sys.argv[1:]))
