"""Writes logs that are past the reader's limits into a folder."""

import pathlib
import random
import sys

MEGABYTE = 1_000_000
BEGIN = (b"[deoptimizing (DEOPT eager): begin 0x2a100000 f (opt #1) @2, "
         b"FP to SP delta: 8]\n  translating f => node=3, height=8\n")
SLOT = b"    0x7fff0000: [top + 8] <- 0x7fff0010 ; caller's fp\n"

LOGS = {
    "long-line": b"short\n" + b"x" * (5 * MEGABYTE) + b"\r\nshort",
    "endless-block": BEGIN + SLOT * 400_000,
    "marking": b"[marking " * (MEGABYTE // 9) + b"\n",
    "functions": b"[marking 0x1 <JSFunction " * (MEGABYTE // 25) + b"\n",
    "blanks": b" " * MEGABYTE + b"\nx" + b" " * MEGABYTE + b"1\n",
    "digits": b"1" * MEGABYTE + b"\n" + b"1 " * (MEGABYTE // 2) + b"\n",
    "brackets": b"[1" * (MEGABYTE // 2) + b"\n",
    "random": random.Random(1).randbytes(2 * MEGABYTE),
    "commas": (b"many " + b"a," * 100_000 + b"\n"
               + b"nested " + b"a," * 100_000 + b"!?\n"),
}

for name, text in LOGS.items():
    (pathlib.Path(sys.argv[1]) / f"{name}.log").write_bytes(text)
