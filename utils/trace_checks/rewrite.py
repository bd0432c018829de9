"""Makes a test's new text from what its FileCheck commands would read."""

from __future__ import annotations

import re
import subprocess
import sys
from dataclasses import replace

from .directives import (PLACEHOLDER, Check, comment_before, find_checks,
                         parse_generated)
from .filecheck import Command
from .handwritten import Placed, fit_around
from .prefixes import (Group, NoPrefix, fuse, group_commands, interleave,
                       users_of)
from .succession import Succession, keep_names
from .testfile import Failure, Test, decode


def generate(group: Group, vmtrace: list[str], notes: set[str]) -> list[Check]:
    """`notes` has the messages that were shown, which are not shown again."""
    prefix = group.prefixes[-1]
    logs = [str(command.log) for command in group.commands]
    result = subprocess.run(
        [*vmtrace, "--line-numbers", f"--check-prefix={prefix}", *logs],
        capture_output=True)
    messages = decode(result.stderr)
    for log in logs:
        messages = messages.replace(log, f"<input of {prefix}>")
    if result.returncode != 0:
        raise Failure(f"vmtrace made no checks for {prefix}", details=messages)
    if messages not in notes:
        notes.add(messages)
        sys.stderr.write(messages)
    checks = parse_generated(decode(result.stdout), prefix)
    # One that stands for no line goes with the next that does.
    line = sys.maxsize
    for check in reversed(checks):
        line = check.log_line = check.log_line or line
    return checks


class Rewriter:
    def __init__(self, test: Test, commands: list[Command]) -> None:
        self.test = test
        self.commands = commands
        self.old = find_checks(test, {prefix for command in commands
                                      for prefix in command.prefixes})
        # First checks go at the end, or before the parts that split-file takes.
        self.end = next((index for index, line in enumerate(test.lines)
                         if re.match(r"(.|//)--- ", line)), len(test.lines))
        # Maps each generated line to the first of those that adjoin it.
        self.starts: dict[int, int] = {}
        for index in sorted(index for check in self.old if check.generated
                            for index in check.indexes):
            self.starts[index] = self.starts.get(index - 1, index)

    def checks_of(self, prefixes: tuple[str, ...]) -> list[Check]:
        return [check for check in self.old if check.prefix in prefixes]

    def groups_to_update(self) -> list[Group]:
        """Passes over those that are all by hand, if any other is not."""
        groups = group_commands(self.commands)

        def is_by_hand(group: Group) -> bool:
            checks = self.checks_of(group.prefixes)
            return (not any(check.generated for check in checks)
                    and all(len(users_of(prefix, groups)) == 1
                            and self.checks_of((prefix,))
                            for prefix in group.prefixes))

        return [group for group in groups if not is_by_hand(group)] or groups

    def place(self, group: Group, new: list[Check]) -> list[Placed]:
        """Puts each check where its predecessor was."""
        old = self.checks_of(group.prefixes)
        succession = Succession.of(old, new)
        keep_names(old, new, succession)
        places = {check: self.starts[predecessor.indexes[0]]
                  for check, predecessor in succession.predecessors.items()}
        at = next((self.starts[check.indexes[0]] for check in old
                   if check.generated), self.end)
        placed = []
        for check in new:
            at = places.get(check, at)
            placed.append(Placed(at, check))
        return fit_around(placed, old, group.commands[0], succession)

    def placeholders(self, written: set[str]) -> list[tuple[str, Check]]:
        used = written | {check.prefix for check in self.old
                          if not check.generated}
        return [(prefix, Check.make("", PLACEHOLDER))
                for prefix in dict.fromkeys(
                    prefix for command in self.commands
                    if not command.values("allow-unused-prefixes")
                    for prefix in command.prefixes if prefix not in used)]

    def text_with(self, placed: dict[Group, list[Placed]]) -> Test:
        at_index: dict[int, dict[Group, list[Check]]] = {}
        for group, checks in placed.items():
            for at, check in checks:
                at_index.setdefault(at, {}).setdefault(group, []).append(check)
        paragraphs = {at: interleave(checks, list(placed))
                      for at, checks in at_index.items()}
        unused = self.placeholders({
            prefix for lists in paragraphs.values() for paragraph in lists
            for prefix, _ in paragraph})
        if unused:
            # Before any other check, it matches without taking a line.
            first = min([*paragraphs, *(old.indexes[0] for old in self.old)])
            paragraphs.setdefault(first, [[]])[0][:0] = unused

        comments = {check.indexes[0]: comment_before(self.test, check)
                    for check in self.old if check.generated}
        taking = {*self.starts, *(
            check.indexes[0] for group in placed
            for check in self.checks_of(group.prefixes) if check.takes_line)}
        end = self.test.line_end
        lines: list[str] = []
        for index, line in enumerate([*self.test.lines, ""]):
            for paragraph in paragraphs.get(index, []):
                if lines and not lines[-1].endswith("\n"):
                    lines[-1] += end
                if (index == self.end and lines[-1].strip()
                        and index - 1 not in taking):
                    lines.append(end)
                comment = comments.get(index, self.test.comment())
                lines += [comment + text + end for prefix, check in paragraph
                          for text in check.spell(prefix)]
            if line and index not in self.starts:
                lines.append(line)
        return replace(self.test, lines=lines)


def rewrite(test: Test, commands: list[Command], vmtrace: list[str],
            notes: set[str]) -> Test:
    commands = [command for command in commands if not command.must_fail]
    if not commands:
        raise Failure("no RUN line has a 'FileCheck %s'")
    rewriter = Rewriter(test, commands)
    groups = rewriter.groups_to_update()
    while True:
        try:
            return rewriter.text_with({
                group: rewriter.place(group, generate(group, vmtrace, notes))
                for group in groups})
        except NoPrefix as lack:
            groups = fuse(lack.group, groups)
