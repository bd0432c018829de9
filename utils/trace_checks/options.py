"""The options that a test remembers, in a NOTE line."""

from __future__ import annotations

import argparse
import os
import shlex
from dataclasses import replace

from .directives import NOTE
from .testfile import Test


def add_noted_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("options that the test remembers")
    group.add_argument("--runs", type=int, metavar="N",
                       help="run the test N times, and check what all share")
    group.add_argument("--records", metavar="A,B",
                       help="check only these records; '' for all")
    group.add_argument("--where", action="append", metavar="CONDITION",
                       help="check only the events of which this holds")
    group.add_argument("--any-order", dest="any-order",
                       action=argparse.BooleanOptionalAction,
                       help="let the lines come in any order")
    group.add_argument("--varies", action="append", metavar="A,B",
                       help="make these fields patterns")
    group.add_argument("--text", choices=["words", "exact", "skip"],
                       help="what to check of lines that no record matches")
    group.add_argument("--dialect", metavar="A,B",
                       help="use only these built-in dialects")
    group.add_argument("--as-version", dest="as-version", metavar="V",
                       help="read the log as this version of its dialect")
    group.add_argument("--grammar", action="append", metavar="FILE.td",
                       help="use this grammar")
    group.add_argument("-I", action="append", metavar="DIR",
                       help="look here for the grammar's includes")
    group.add_argument("--prefix", action="append", metavar="FORMAT",
                       help="what another program puts before each line")
    group.add_argument("--wildcard", action="append", metavar="TEXT",
                       help="let anything stand for this text")


def spell_option(name: str, value: object) -> str:
    if value is True:
        return f"--{name}"
    return f"-I{value}" if name == "I" else f"--{name}={value}"


def merge_options(test: Test, given: argparse.Namespace) -> list[str]:
    """Returns the noted options, overridden by those that were given."""
    parser = argparse.ArgumentParser(prog=f"{test.path}: NOTE", add_help=False)
    add_noted_options(parser)
    note = next((line for line in test.lines if NOTE in line), "")
    noted = parser.parse_args(shlex.split(note.partition(NOTE)[2]))
    options = []
    for name, values in vars(noted).items():
        if getattr(given, name) is not None:
            values = getattr(given, name)
            if name in ("grammar", "I"):
                values = ["%S/" + os.path.relpath(path, test.path.parent)
                          for path in values if path]
        for value in values if isinstance(values, list) else [values]:
            if value:
                options.append(spell_option(name, value))
    return options


def with_note(test: Test, options: list[str]) -> Test:
    note = test.comment() + " ".join([NOTE, *map(shlex.quote, options)])
    lines = list(test.lines)
    old = [index for index, line in enumerate(lines) if NOTE in line]
    at = old[0] if old else int(lines[0].startswith("#!"))
    lines[at:at + bool(old)] = [note + test.line_end]
    return replace(test, lines=lines)
