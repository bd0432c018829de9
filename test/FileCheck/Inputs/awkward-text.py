"""Checks that no text of a log is read as FileCheck's syntax, or as lit's."""

import re
import subprocess
import sys
from pathlib import Path

TEXTS = [
    b"[[X]]", b"[[[X:.*]]]", b"[[#1+1]]", b"{{.*}}", b"{{{x}}}", b"a{", b"a[",
    b"{0x7f3a10}", b"[0x7f3a10]", b"{7f3a107f3a10}", b"a.*b+(c|d)?^$\\",
    b"CHECK: x", b"CHECK-NOT: note", b"OTHER-NEXT: x", b"CHECK{LITERAL}: x",
    b"RUN: false", b"dryRUN: false", b"XFAIL: *", b"REQUIRES: x", b"END.",
    b"caf\xc3\xa9", b"caf\xe9", b"\x1b[31mred", b"a\0b", b"a\rb", b"a\tb",
    b"a\xe2\x80\xa8b", b"\\u000a",
]
LONG = b"long " * 300 + b"x" * 1500


def filecheck(log):
    return subprocess.run(
        ["FileCheck", "checks", "--check-prefixes=CHECK,OTHER",
         "--allow-unused-prefixes"], input=log, capture_output=True).returncode


def log_of(texts, start):
    return b"".join(start + text + b"\n" for text in texts)


def check(texts, start):
    log = log_of(texts, start)
    subprocess.run(["vmtrace", "filecheck", "--grammar", sys.argv[1],
                    "--text=exact", "-o", "checks"], input=log, check=True)
    checks = Path("checks").read_bytes().decode()
    assert not re.search(r"RUN:|XFAIL:|REQUIRES:|END\.|\\u", checks)
    assert checks.replace("\n", "").isprintable()
    assert filecheck(log) == 0
    for index, text in enumerate(texts):
        changed = [*texts[:index], b"?" + text[1:], *texts[index + 1:]]
        assert filecheck(log_of(changed, start)) == 1, text


# As a record's string, and as a line that no record matches.
check(TEXTS, b"note ")
check(TEXTS, b"say ")
check([LONG], b"note ")
