"""Holds the rows of a coverage report to minimums, such as `known=99`.

Every row must be exact.
"""

import re
import sys

minimums = dict(argument.split("=") for argument in sys.argv[1:])
rows = sys.stdin.readlines()
assert rows
for row in rows:
    assert re.match(r"exact +(\d+)/\1 ", row), row
    for name, minimum in minimums.items():
        share = re.search(name + r" +([\d.]+)%", row)[1]
        assert float(share) >= float(minimum), f"{name} < {minimum}: {row}"
