"""Which new check succeeds which old one, and so takes its place and names."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from dataclasses import dataclass

from .directives import DEFINITION, LEFTOVER, VARIABLE, Check


def outline(check: Check) -> str:
    """Returns what is compared of two checks: no variables, and no anchors."""
    text = DEFINITION.sub(r"[[\1]]", check.text)
    text = re.sub(r"\{\{(\^? \*|\^|\[\[:<:\]\])|\{\{|\}\}|\[\[:space:\]\]\?",
                  "", VARIABLE.sub("", text))
    return "".join(text.split())


@dataclass
class Succession:
    # Maps a new check to the old one whose place it takes.
    predecessors: dict[Check, Check]
    # The new checks that say what their predecessors did.
    unchanged: set[Check]

    @staticmethod
    def of(old: list[Check], new: list[Check]) -> Succession:
        old = [check for check in old if check.generated and check.takes_line]
        new = [check for check in new if check.takes_line]
        matcher = difflib.SequenceMatcher(
            None, list(map(outline, old)), list(map(outline, new)),
            autojunk=False)
        succession = Succession({}, set())
        for tag, i, i_end, j, j_end in matcher.get_opcodes():
            succession.predecessors.update(zip(new[j:j_end], old[i:i_end]))
            if tag == "equal":
                succession.unchanged.update(new[j:j_end])
        return succession


def keep_names(old: list[Check], new: list[Check],
               succession: Succession) -> None:
    """Gives each new variable the old name that had most of its places."""
    new = [check for check in new if not check.text.startswith(LEFTOVER)]
    votes: Counter[tuple[str, str]] = Counter()
    for check in new:
        if check in succession.unchanged:
            votes.update(zip(
                VARIABLE.findall(check.text),
                VARIABLE.findall(succession.predecessors[check].text)))
    for check in old:
        for name in VARIABLE.findall(check.text):
            votes.setdefault((name, name), 0)
    fresh = dict.fromkeys(name for check in new
                          for name in VARIABLE.findall(check.text))

    names: dict[str, str] = {}
    taken = {name for check in old if not check.generated
             for name, _ in DEFINITION.findall(check.text)}
    for (name, old_name), _ in votes.most_common():
        if name in fresh and name not in names and old_name not in taken:
            names[name] = old_name
            taken.add(old_name)
    for name in fresh:
        if name not in names:
            candidate, count = name, 1
            while candidate in taken:
                count += 1
                candidate = f"{name}_{count}"
            names[name] = candidate
            taken.add(candidate)
    for check in new:
        check.patterns = [VARIABLE.sub(lambda found: names[found[0]], pattern)
                          for pattern in check.patterns]
