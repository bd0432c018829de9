"""Fits generated checks around hand-written ones, which keep their force."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from .directives import (DEFINITION, FORBIDDING, LEFTOVER, USE, Check,
                         define_at_first_use)
from .filecheck import Command
from .succession import Succession
from .testfile import Failure, encode

LINE_END = "$[[:space:]]"
FOUND = re.compile(r"^checks:(\d+):\d+: remark: .*\n.*\n.*\n"
                   r"<stdin>:(\d+):\d+: note: found here$", re.MULTILINE)
EXCLUDED = re.compile(r"excluded string found.*\n.*\n.*\n.* found here\n(.*)")
PATTERN_PART = re.compile(r"\{\{(.*?)\}\}|(\[\[.*?\]\])|(.)")


class Placed(NamedTuple):
    """A check, and the index of the test's line before which it stands."""

    at: int
    check: Check


def with_hand_written(placed: list[Placed], old: list[Check]) -> list[Placed]:
    """Returns all the checks that FileCheck would see, in its order."""
    hand = [Placed(check.indexes[0], check) for check in old
            if not check.generated]
    return sorted(placed + hand, key=lambda one: one.at)


# Checks that take lines of the log

@dataclass
class Claim:
    """Lines of the log that hand-written checks take, and where those are."""

    first_line: int
    last_line: int
    first_index: int
    last_index: int


def alone(old: list[Check], kept: set[Check]) -> dict[Check, Check]:
    """Maps each check of `kept` to a copy that holds without the others."""
    copies: dict[Check, Check] = {}
    defined: set[str] = set()
    lost = {name for check in old if check not in kept
            for name, _ in DEFINITION.findall(check.text)}
    positive = [check for check in old if check.takes_line]
    for previous, check in zip([None, *positive], positive):
        if check not in kept or (
                check.kind == "-EMPTY" and previous not in kept):
            continue
        is_tied = check.kind.startswith(("-NEXT", "-SAME"))
        copy = check.with_kind(
            check.kind[5:] if is_tied and (
                check.generated or previous not in kept) else check.kind)
        defined.update(name for name, _ in DEFINITION.findall(check.text))
        copy.patterns = [USE.sub(lambda use: "{{.*}}" if use[1] in lost
                                 and use[1] not in defined else use[0], pattern)
                         for pattern in copy.patterns]
        copies[check] = copy
    return copies


def locate(command: Command, old: list[Check],
           succession: Succession) -> dict[Check, list[int]]:
    """Returns the lines of the log that each hand-written check takes.

    It is sought among the generated checks that still hold, and else alone.
    """
    hand = {check for check in old if not check.generated and check.takes_line}
    if not hand:
        return {}
    holding = {succession.predecessors[new] for new in succession.unchanged}
    for kept in (hand | holding, hand):
        copies = alone(old, kept)
        if not copies:
            return {}
        status, messages = command.try_checks(
            list(copies.values()), command.log.read_bytes(), verbose=True)
        owners = [check for check, copy in copies.items()
                  for _ in copy.patterns]
        if status == 0:
            lines: dict[Check, list[int]] = {}
            for number, line in FOUND.findall(messages):
                if (owner := owners[int(number) - 1]) in hand:
                    lines.setdefault(owner, []).append(int(line))
            return lines
    error = re.search(r"(?m)^checks:(\d+):\d+: error: (.*)", messages)
    if not error:
        raise Failure("FileCheck failed", details=messages)
    raise Failure(f"the new log breaks this hand-written check ({error[2]})",
                  owners[int(error[1]) - 1].indexes[0] + 1)


def claims_of(old: list[Check], lines: dict[Check, list[int]]) -> list[Claim]:
    claims: list[Claim] = []
    for previous, check in zip([None, *old], old):
        if check not in lines:
            continue
        claim = Claim(min(lines[check]), max(lines[check]), *check.indexes * 2)
        # Nothing can stand within a group of CHECK-DAGs.
        in_group = (previous in lines and previous is not None
                    and previous.kind[:4] == check.kind[:4] == "-DAG")
        while claims and (in_group or
                          claim.first_line <= claims[-1].last_line + 1):
            last, in_group = claims.pop(), False
            claim = Claim(min(last.first_line, claim.first_line),
                          max(last.last_line, claim.last_line),
                          last.first_index, claim.last_index)
        claims.append(claim)
    return claims


def make_room(placed: list[Placed], claims: list[Claim]) -> list[Placed]:
    """Drops the checks of claimed lines, and closes the gaps beside them."""
    forbidden = FORBIDDING.fullmatch(placed[-1].check.text)
    for claim in claims:
        before = [one for one in placed
                  if one.check.log_line < claim.first_line]
        after = [one for one in placed if one.check.log_line > claim.last_line]
        define_at_first_use(
            (one.check for one in after),
            (one.check for one in placed
             if claim.first_line <= one.check.log_line <= claim.last_line))
        while before and before[-1].check.forbids:
            before.pop()
        while after and after[0].check.forbids:
            after.pop(0)
        if after:
            first = after[0].check
            first.patterns, first.kind = first.with_kind("").patterns, ""
        if forbidden:
            # A hand-written check may take only part of its line.
            whole_line = f"({forbidden[1]}).*{LINE_END}"
            later_line = f"{LINE_END}.*{whole_line}"
            is_first = not before and claim is claims[0]
            before.append(Placed(claim.first_index, forbidding(
                whole_line if is_first else later_line, claim.first_line - 1)))
            after.insert(0, Placed(claim.last_index + 1, forbidding(
                later_line, claim.last_line + 1)))
        placed = (
            [Placed(min(at, claim.first_index), check) for at, check in before]
            + [Placed(max(at, claim.last_index + 1), check)
               for at, check in after])
    return placed


def forbidding(regex: str, log_line: int) -> Check:
    check = Check.make("-NOT", f"{{{{^.*({regex})}}}}")
    check.log_line = log_line
    return check


# Checks that forbid lines

def mentions(check: Check, forbidden: Check) -> bool:
    """Whether an old check stood for a line that `forbidden` would match."""
    def translate(part: re.Match[str]) -> str:
        if part[3]:
            return re.escape(part[3])
        return ".*" if part[2] else "(?:{})".format(
            re.sub(r"\[\[:\w+:\]\]", ".", part[1]).strip("^$"))

    try:
        return bool(re.search(PATTERN_PART.sub(translate, forbidden.text),
                              check.text))
    except re.error:
        return False


def range_around(checks: list[Check], place: int,
                 bounds: set[Check]) -> tuple[int, int]:
    """Returns the places of the nearest of `bounds` on each side."""
    first, last = place, place
    while first >= 0 and checks[first] not in bounds:
        first -= 1
    while last < len(checks) and checks[last] not in bounds:
        last += 1
    return first, last


def verify_not_written(command: Command, checks: list[Check], forbidden: Check,
                       suspects: list[Check]) -> None:
    """Fails if one of `suspects` stands for a line that `forbidden` matches."""
    if not suspects:
        return
    # The lines are tried after the whole log, which gives variables values.
    log = command.log.read_bytes()
    lines = log.split(b"\n")
    marker = "the lines that new checks stand for"
    tried = [check for check in checks if check.takes_line] if USE.search(
        forbidden.text) else []
    _, messages = command.try_checks(
        [*tried, Check.make("", marker), forbidden],
        b"\n".join([log if tried else b"", encode(marker),
                    *(lines[check.log_line - 1] for check in suspects)]))
    if found := EXCLUDED.search(messages):
        raise Failure(
            "the new log breaks this hand-written check" if forbidden.indexes
            else f"the new log breaks --implicit-check-not='{forbidden.text}'",
            forbidden.indexes[0] + 1 if forbidden.indexes else 0,
            f"note: it has the line: {found[1]}\n")


def verify_forbidding(command: Command, old: list[Check], checks: list[Check],
                      succession: Succession) -> None:
    """Fails if a line that was forbidden would now have a check of its own."""
    hand = {check for check in checks
            if not check.generated and check.takes_line}
    places: dict[tuple[str, str], list[int]] = {}
    for place, check in enumerate(checks):
        if check.forbids and not check.generated:
            places.setdefault((check.kind, check.text), []).append(place)

    def verify(forbidden: Check, within: list[Check]) -> None:
        verify_not_written(command, checks, forbidden, [
            check for check in within
            if check.generated and check.takes_line
            and check not in succession.unchanged
            and not (check in succession.predecessors
                     and mentions(succession.predecessors[check], forbidden))])

    for pattern in command.values("implicit-check-not"):
        verify(Check.make("-NOT", pattern), checks)
    for copies in places.values():
        forbidden = checks[copies[0]]
        # If no line was ever like it, generated checks have only narrowed it.
        is_narrow = any(check.generated and check.takes_line
                        and mentions(check, forbidden) for check in old)
        bounds = hand | succession.unchanged if is_narrow else hand
        ranges = {range_around(checks, place, bounds) for place in copies}
        verify(forbidden, [check for first, last in sorted(ranges)
                           for check in checks[first + 1:last]])


def is_sealed(gap: list[Check], following: Check | None) -> bool:
    """Whether no line at all can come in the gap."""
    if following and following.kind.startswith(("-NEXT", "-SAME", "-EMPTY")):
        return True
    return any(check.generated and re.search(r"\(\[\^ \]\)|\]\)\{\d+\}\)",
                                             check.text) for check in gap)


def repeat_forbidding(everything: list[Placed],
                      succession: Succession) -> list[Placed]:
    """Repeats a CHECK-NOT in each part of its range that new checks split off.

    Returns the checks that are to be written: not the hand-written ones.
    """
    checks = [one.check for one in everything]
    bounds = {check for check in checks if check in succession.predecessors
              or (not check.generated and check.takes_line)}
    ranges = [(check, *range_around(checks, place, bounds))
              for place, check in enumerate(checks)
              if check.forbids and not check.generated]
    written: list[Placed] = []
    gap: list[Check] = []
    for place in range(len(checks) + 1):
        check = checks[place] if place < len(checks) else None
        if check and check.forbids:
            gap.append(check)
        else:
            at = everything[place].at if check else everything[-1].at + (
                not checks[-1].generated)
            for forbidden, first, last in ranges:
                if first < place <= last and not is_sealed(gap, check) and all(
                        other.text != forbidden.text for other in gap):
                    gap.append(forbidden.with_kind(forbidden.kind))
                    written.append(Placed(at, gap[-1]))
            gap = []
        if check and check.generated:
            written.append(everything[place])
    return written


def forbid_in_any_order(new: list[Check], old: list[Check],
                        command: Command) -> None:
    """Adds what is forbidden to the search for a line that is left over."""
    hand = [check for check in old if not check.generated]
    hand += [Check.make("-NOT", pattern)
             for pattern in command.values("implicit-check-not")]
    search = next((check for check in new
                   if check.text.startswith(LEFTOVER + ":")), None)
    for check in hand:
        if not search or check.kind != "-NOT" or USE.search(check.text):
            raise Failure(
                "--any-order would weaken this hand-written check; give it a "
                "prefix and a FileCheck command of its own",
                check.indexes[0] + 1 if check.indexes else 0)
        regex = PATTERN_PART.sub(
            lambda part: f"({part[1]})" if part[1] else re.sub(
                r"[][(){}^$|*+?.\\]", r"\\\g<0>", part[0]), check.text)
        search.patterns[0] = search.patterns[0].replace(
            ":^.*(", f":^.*({regex}|", 1)


def fit_around(placed: list[Placed], old: list[Check], command: Command,
               succession: Succession) -> list[Placed]:
    """Returns the checks to write, or fails if a hand-written one is broken."""
    in_any_order = any(one.check.kind == "-DAG" for one in placed)
    if in_any_order:
        placed = [Placed(placed[0].at, one.check) for one in placed]
        forbid_in_any_order([one.check for one in placed], old, command)
    elif claims := claims_of(old, locate(command, old, succession)):
        placed = make_room(placed, claims)
    everything = with_hand_written(placed, old)
    verify_forbidding(command, old, [one.check for one in everything],
                      succession)
    return placed if in_any_order else repeat_forbidding(everything, succession)
