"""Times whole processes, and reads Google Benchmark's results."""

import json
import subprocess
import time
from pathlib import Path
from typing import Union

Command = list[Union[str, Path]]

# Enough that a shared machine is likely to be quiet during one of them.
RUNS = 9
# A slow command gets no further run once it has taken this long in all.
BUDGET_SECONDS = 5.0


class Disagreement(Exception):
    """The contenders did not do the same work, so their times mean nothing."""


def output_of(command: Command) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def seconds_of(command: Command) -> float:
    """The wall time, from start to exit, with the output discarded."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                   check=True)
    return time.perf_counter() - start


def best_in_turns(commands: list[Command], runs: int = RUNS) -> list[float]:
    """The least time of each. They take turns, so that all of them meet a
    shared machine's slow spells and its quick ones."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times):
            if sum(taken) < BUDGET_SECONDS:
                taken.append(seconds_of(command))
    return [min(taken) for taken in times]


def best_seconds(command: Command, runs: int = RUNS) -> float:
    return best_in_turns([command], runs)[0]


def in_process(command: Command, timed: bool) -> dict[str, dict[str, float]]:
    """Returns the best bytes a second, by workload and then by contender.

    Benchmarks are named WORKLOAD/CONTENDER, and labelled with a checksum.
    """
    report = json.loads(output_of(command + [
        "--benchmark_format=json", "--benchmark_enable_random_interleaving",
        f"--benchmark_min_time={0.1 if timed else 1e-9}",
        f"--benchmark_repetitions={RUNS if timed else 1}"]))
    speeds: dict[str, dict[str, float]] = {}
    checksums: dict[str, dict[str, str]] = {}
    for run in sorted(report["benchmarks"],
                      key=lambda run: int(run["family_index"])):
        if run.get("error_occurred"):
            raise Disagreement(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            workload, contender = run["name"].split("/")
            row = speeds.setdefault(workload, {})
            row[contender] = max(row.get(contender, 0), run["bytes_per_second"])
            checksums.setdefault(workload, {})[contender] = run["label"]
    for workload, sums in checksums.items():
        if len(set(sums.values())) != 1:
            raise Disagreement(f"{workload}: the checksums differ: {sums}")
    return speeds
