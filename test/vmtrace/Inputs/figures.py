"""Compares `vmtrace stats` with figures that regular expressions give."""

import json
import math
import os
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict

HERE = os.path.dirname(__file__)


def stats(log, record, *options):
    output = subprocess.run(["vmtrace", "stats", "--json", *options], text=True,
                            input=log, capture_output=True, check=True).stdout
    return next(kind for kind in json.loads(output)["records"]
                if kind["record"] == record)


def read(name):
    with open(os.path.join(HERE, name)) as file:
        return file.read()


def expect_durations(group, values, tolerance=1e-9):
    values = sorted(values)
    found = group["duration_ms"]
    assert group["count"] == found["count"] == len(values)
    assert math.isclose(found["total"], math.fsum(values))
    assert found["max"] == values[-1]
    for percent in (50, 90, 99):
        expected = values[math.ceil(len(values) * percent / 100) - 1]
        assert math.isclose(found[f"p{percent}"], expected, rel_tol=tolerance)


def expect_pauses(name, record, pattern):
    log = read(name)
    pauses = list(re.finditer(pattern, log))
    kind = stats(log, record)
    expect_durations(kind, [float(pause["ms"]) for pause in pauses])
    by_subject = defaultdict(list)
    for pause in pauses:
        by_subject[pause["kind"]].append(float(pause["ms"]))
    assert len(kind["subjects"]) == len(by_subject) > 1
    for group in kind["subjects"]:
        expect_durations(group, by_subject[group["subject"]])
    assert math.isclose(kind["peak_bytes_before"],
                        max(float(pause["mb"]) for pause in pauses) * 2**20)


def test_node_gc():
    expect_pauses("node-gc.log", "v8-gc.Collection",
                  r"ms: (?P<kind>\S+) (?:\(\w+\) )?(?P<mb>[\d.]+) "
                  r".*? MB, (?P<ms>[\d.]+) /")


def test_hotspot_gc():
    expect_pauses("hotspot-gc.log", "hotspot-gc.Pause",
                  r"Pause (?P<kind>\w+) .*?(?P<mb>\d+)M->.* (?P<ms>[\d.]+)ms")


def test_deopts():
    log = read("node-deopt.log")
    expected = Counter(re.findall(
        r"reason: (.*)\): begin\. deoptimizing \w+ "
        r"<JSFunction (?:(\S+) )?\(sfi", log))
    assert len(expected) > 5
    assert expected == {(pair["reason"], pair.get("subject", "")): pair["count"]
                        for pair in stats(log, "v8-jit.Deopt")["pairs"]}


def test_many_different_durations():
    numbers = random.Random(1)
    values = [numbers.randrange(10**9) / 1000 for _ in range(300_000)]
    log = "".join(f"[compiled f@0x1 in {value:.3f} ms]\n" for value in values)
    expect_durations(stats(log, "toy.Compiled", *sys.argv[1:]), values, 0.0005)


test_node_gc()
test_hotspot_gc()
test_deopts()
test_many_different_durations()
