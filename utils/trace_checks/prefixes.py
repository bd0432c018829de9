"""Gives the checks that several commands have in common a prefix they share."""

from __future__ import annotations

import difflib
from dataclasses import dataclass

from .directives import Check
from .filecheck import Command


@dataclass(eq=False)
class Group:
    """Commands that get the same checks: their logs are runs of one program."""

    prefixes: tuple[str, ...]
    commands: list[Command]


class NoPrefix(Exception):
    """A group has checks of its own, but shares each prefix with others."""

    def __init__(self, group: Group) -> None:
        self.group = group


def group_commands(commands: list[Command]) -> list[Group]:
    groups: dict[frozenset[str], Group] = {}
    for command in commands:
        groups.setdefault(frozenset(command.prefixes),
                          Group(command.prefixes, [])).commands.append(command)
    return list(groups.values())


def users_of(prefix: str, groups: list[Group]) -> set[Group]:
    return {group for group in groups if prefix in group.prefixes}


def fuse(group: Group, groups: list[Group]) -> list[Group]:
    """Makes one group of the fewest that share a prefix with this one."""
    users = min((users_of(prefix, groups) for prefix in group.prefixes),
                key=len)
    fused = Group(
        tuple(prefix for prefix in group.prefixes
              if users <= users_of(prefix, groups)),
        [command for user in groups if user in users
         for command in user.commands])
    return [fused if other is group else other for other in groups
            if other is group or other not in users]


def cover(wanting: list[Group], groups: list[Group]) -> list[str]:
    """Returns the fewest prefixes that each of `wanting` sees once."""
    prefixes = dict.fromkeys(prefix for group in wanting
                             for prefix in reversed(group.prefixes))
    left = set(wanting)
    chosen = []
    for prefix in sorted(prefixes, key=lambda one: -len(users_of(one, groups))):
        if (users := users_of(prefix, groups)) <= left:
            chosen.append(prefix)
            left -= users
    if left:
        raise NoPrefix(next(group for group in wanting if group in left))
    return chosen


def interleave(checks: dict[Group, list[Check]],
               groups: list[Group]) -> list[list[tuple[str, Check]]]:
    """Returns each check with its prefix, in an order that suits all groups.

    Groups that share no prefix get separate lists.
    """
    lists: list[list[tuple[Check, list[Group]]]] = []
    for group, own in checks.items():
        merged = next((entries for entries in lists if any(
            set(group.prefixes) & set(user.prefixes)
            for _, users in entries for user in users)), None)
        if merged is None:
            lists.append([(check, [group]) for check in own])
            continue
        matcher = difflib.SequenceMatcher(
            None, [tuple(check.spell("")) for check, _ in merged],
            [tuple(check.spell("")) for check in own], autojunk=False)
        for tag, i, i_end, j, j_end in reversed(matcher.get_opcodes()):
            if tag == "equal":
                for _, users in merged[i:i_end]:
                    users.append(group)
            else:
                merged[i_end:i_end] = [(one, [group]) for one in own[j:j_end]]
    return [[(prefix, check) for check, users in entries
             for prefix in cover(users, groups)] for entries in lists]
