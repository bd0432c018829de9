"""Markdown for the results."""

import os
import platform
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from .build import Build
from .measure import BUDGET_SECONDS, RUNS, output_of


@dataclass(frozen=True)
class Target:
    """What a figure must reach, and what it aims for."""

    must: float
    aim: Optional[float] = None
    unit: str = "x"
    is_ceiling: bool = False

    def __str__(self) -> str:
        sign = "≤" if self.is_ceiling else "≥"
        aim = "" if self.aim is None else f", aim {self.aim:g}{self.unit}"
        return f"{sign} {self.must:g}{self.unit}{aim}"

    def judge(self, figure: float) -> str:
        met = figure <= self.must if self.is_ceiling else figure >= self.must
        return f"{figure:.2f}{self.unit}" + ("" if met else " **missed**")


def speed(bytes_per_second: float) -> str:
    return f"{bytes_per_second / 1e6:,.0f}"


def table(title: str, note: str, header: Sequence[str],
          rows: Sequence[Sequence[str]]) -> str:
    cells = [header, ["---"] + ["--:"] * (len(header) - 1), *rows]
    lines = [f"| {' | '.join(row)} |" for row in cells]
    return "\n".join([f"### {title}", "", note, "", *lines, ""])


def version_of(program: str) -> str:
    return output_of([program, "--version"]).decode().splitlines()[0]


def describe_setup(build: Build, megabytes: float) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler, *flags = build.compile_command()
    tuning = [flag for flag in flags if re.match("-O|-m|-fsanitize=", flag)]
    return "\n".join([
        f"- Hardware: {model[1] if model else platform.machine()}, "
        f"{len(os.sched_getaffinity(0))} cores.",
        f"- Software: {version_of(compiler)} with `{' '.join(tuning) or '-O0'}`"
        f"; node {version_of('node')}; {version_of('java')}; "
        f"{version_of('rustc')}.",
        f"- Method: logs of {megabytes:g} MB, and the best of {RUNS} runs "
        f"(fewer once a process has taken {BUDGET_SECONDS:g} s in all). "
        "Speeds are in MB of log a second.",
        ""])
