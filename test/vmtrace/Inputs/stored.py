"""What the tests of containers share. The arguments choose the grammar."""

import json
import select
import subprocess
import sys
from dataclasses import dataclass

PARSE = ["vmtrace", "parse", *sys.argv[1:]]
PATIENCE = 60


@dataclass
class Reading:
    status: int
    messages: str
    output: bytes

    def counts(self):
        """Returns the value of each of the toy dialect's `count` lines."""
        records = map(json.loads, self.output.splitlines())
        return [each["value"] for each in records if each["_record"] == "Count"]

    def text(self):
        return subprocess.check_output(["vmtrace", "print", *sys.argv[1:]],
                                       input=self.output)


def read(data, *options):
    result = subprocess.run([*PARSE, *options], input=data,
                            capture_output=True)
    return Reading(result.returncode, result.stderr.decode(), result.stdout)


def assert_holds(data, text, *options):
    reading = read(data, *options)
    assert reading.status == 0 and reading.text() == text, (data, reading)
    return reading


def assert_is_live(pieces):
    """Piece N must show `count N` before the next is written."""
    with subprocess.Popen(PARSE, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          bufsize=0) as tool:
        for value, piece in enumerate(pieces):
            tool.stdin.write(piece)
            assert select.select([tool.stdout], [], [], PATIENCE)[0]
            assert json.loads(tool.stdout.readline())["value"] == value
