"""The programs that vmtrace is compared with, and whether they agree."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from .build import BENCH
from .measure import Command, Disagreement, output_of
from .workloads import SYNTHETIC, Workloads

# The regexes are written for a few versions of node and java, and for their
# common lines. Any other line is passed through, which costs a peer less.
LEAST_AGREEMENT_ON_REAL_LOGS = 0.98


def peer_commands(name: str, log: Path) -> dict[str, Command]:
    peers = BENCH / "peers"
    commands: dict[str, Command] = {
        "node": ["node", peers / "parse.js", name, log]}
    rules = peers / f"{name}.rulebase"
    if rules.exists():
        commands["lognormalizer"] = [
            "sh", "-c", 'exec lognormalizer -e json -r "$0" <"$1"', rules, log]
    return commands


def leaves(value: object) -> Iterator[object]:
    """The values of fields, but not flags, which a peer may leave out."""
    if isinstance(value, dict):
        for key, field in value.items():
            if not key.startswith("_"):
                yield from leaves(field)
    elif isinstance(value, list):
        for element in value:
            yield from leaves(element)
    elif isinstance(value, str) and value.startswith("0x"):
        yield "0x" + value[2:].lstrip("0")
    elif not isinstance(value, bool) and value != "":
        yield value


def values_of(json_lines: bytes) -> Counter[object]:
    return Counter(leaves([json.loads(line)
                           for line in json_lines.splitlines()]))


def agreement(samples: Workloads, name: str) -> float:
    """Returns the least share of values that a peer and vmtrace both have."""
    log = samples.log(name)
    vmtrace = samples.build.program("vmtrace")
    ours = values_of(output_of([vmtrace, "parse", log]))
    needed = 1 if name in SYNTHETIC else LEAST_AGREEMENT_ON_REAL_LOGS
    shares = []
    for peer, command in peer_commands(name, log).items():
        theirs = values_of(output_of(command))
        share = (ours & theirs).total() / (ours | theirs).total()
        if share < needed:
            raise Disagreement(
                f"{log}: {peer} and vmtrace share {share:.2%} of their values\n"
                f"  only vmtrace: {(ours - theirs).most_common(5)}\n"
                f"  only {peer}: {(theirs - ours).most_common(5)}")
        shares.append(share)
    return min(shares)
