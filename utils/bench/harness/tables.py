"""One function for each table, with its targets."""

import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from .build import SOURCE, Build
from .emitters import WORKLOADS, Emitters
from .measure import (Command, Disagreement, best_in_turns, best_seconds,
                      in_process, output_of)
from .peers import agreement, peer_commands
from .report import Target, speed, table
from .workloads import DIALECTS, SYNTHETIC, Workloads, store

# A command, and the log whose bytes it is credited with.
Job = tuple[Command, Path]


def speeds_of(*jobs: Job) -> list[float]:
    times = best_in_turns([command for command, _ in jobs])
    return [log.stat().st_size / seconds
            for (_, log), seconds in zip(jobs, times)]


@dataclass
class Suite:
    build: Build
    logs: Workloads
    # Small logs of the same kinds, on which whole processes are compared.
    samples: Workloads
    # If not, everything is run once, only to see that it agrees.
    timed: bool

    def vmtrace(self, *arguments: str) -> Command:
        return [self.build.program("vmtrace"), *arguments]

    def parsing(self, name: str, *options: str, threads: int = 1) -> Job:
        log = self.logs.log(name)
        return self.vmtrace("parse", f"--threads={threads}", *options,
                            str(log)), log

    def parsers(self, variant: str) -> dict[str, dict[str, float]]:
        names = [self.logs.log(name + variant).stem for name in SYNTHETIC]
        return in_process(
            [self.build.program("bench-parse"), self.logs.folder,
             f"--benchmark_filter=^({'|'.join(names)})/"], self.timed)


def parser(suite: Suite) -> str:
    targets = {"PCRE2-JIT": Target(2, 3.5), "re2c": Target(1, 1.5),
               "PEGTL": Target(1, 1.5)}
    return table(
        "Generated parser", "To typed records, in process.",
        ["Workload", "tracegen", *targets,
         *(f"Against {peer} ({goal})" for peer, goal in targets.items())],
        [[name, *(speed(row[who]) for who in ["tracegen", *targets]),
          *(goal.judge(row["tracegen"] / row[peer])
            for peer, goal in targets.items())]
         for name, row in suite.parsers("").items()])


def duel(title: str, note: str, peer: str, target: Target,
         speeds: dict[str, dict[str, float]]) -> str:
    return table(
        title, note, ["Workload", "tracegen", peer, f"Ratio ({target})"],
        [[name, speed(row["tracegen"]), speed(row[peer]),
          target.judge(row["tracegen"] / row[peer])]
         for name, row in speeds.items()])


def collapsed(suite: Suite) -> str:
    return duel(
        "Collapsed blanks",
        "In process. Each run of blanks is one blank, and lines are trimmed.",
        "PCRE2-JIT", Target(0.8, 1.5), suite.parsers("-collapsed"))


def emitter(suite: Suite) -> str:
    emitters = Emitters(suite.build)
    speeds = emitters.speeds(suite.timed)
    duels = [("C++", "cpp", "snprintf", Target(12, 22)),
             ("C", "c", "snprintf", Target(5, 10)),
             ("`Printer`", "printer", "snprintf", Target(8, 15)),
             ("Java", "java", "String.format", Target(1)),
             ("Rust", "rust", "write!", Target(1))]
    return table(
        "Emitters", "The same bytes, into a buffer.",
        ["Language", "Workload", "tracegen", "Peer", "Its speed", "Ratio",
         "Target"],
        [[language, name, speed(row[ours]), f"`{peer}`", speed(row[peer]),
          target.judge(row[ours] / row[peer]), str(target)]
         for language, ours, peer, target in duels
         for name, row in speeds.items()]) + "\n" + table(
        "Emitters' code", "Bytes of code and constants, with the call.",
        ["Printed by", *WORKLOADS, "Shared"],
        [[name, *(f"{size:,}" for size in emitters.sizes(contender))]
         for name, contender in [("C++", "cpp"), ("C", "c"), ("Rust", "rust"),
                                 ("`snprintf`", "snprintf")]])


def parse(suite: Suite) -> str:
    target = Target(10, 20)
    peers = ["node", "lognormalizer"]
    rows = []
    for name in DIALECTS:
        agreed = agreement(suite.samples, name)
        log = suite.logs.log(name)
        commands = peer_commands(name, log)
        ours, *others = speeds_of(
            suite.parsing(name),
            *((command, log) for command in commands.values()))
        theirs = dict(zip(commands, others))
        rows.append([
            name, speed(ours),
            *(speed(theirs[peer]) if peer in theirs else "" for peer in peers),
            *(target.judge(ours / theirs[peer]) if peer in theirs else ""
              for peer in peers),
            f"{agreed:.1%}"])
    return table(
        "`vmtrace parse`",
        "To JSON Lines, whole process, every dialect on, one thread.",
        ["Workload", "vmtrace", *peers,
         *(f"Against {peer} ({target})" for peer in peers), "Values agreed"],
        rows)


def records_of(suite: Suite, log: Path) -> Path:
    records = log.with_suffix(".jsonl")
    with records.open("wb") as output:
        subprocess.run(suite.vmtrace("parse", str(log)), stdout=output,
                       check=True)
    return records


def check_round_trip(suite: Suite, name: str) -> None:
    log = suite.samples.log(name)
    command = suite.vmtrace("print", str(records_of(suite, log)))
    if output_of(command) != log.read_bytes():
        raise Disagreement(f"{log}: vmtrace print does not give it back")


def printing(suite: Suite) -> str:
    target = Target(0.5, 1)
    rows = []
    for name in DIALECTS:
        check_round_trip(suite, name)
        log = suite.logs.log(name)
        parsed, printed = speeds_of(
            suite.parsing(name),
            (suite.vmtrace("print", str(records_of(suite, log))), log))
        rows.append([name, speed(printed), speed(parsed),
                     target.judge(printed / parsed)])
    return table("`vmtrace print`", "From JSON Lines, whole process.",
                 ["Workload", "print", "parse", f"Ratio ({target})"], rows)


def commands(suite: Suite) -> str:
    threads = Target(1.6, 1.9)
    stats = Target(1.2, 0.7, is_ceiling=True)
    checks = Target(2.5, 2, is_ceiling=True)
    rows = []
    for name in [*DIALECTS, "java-gc", "mixed"]:
        log = suite.logs.log(name)
        one, two, summed, checked = speeds_of(
            suite.parsing(name), suite.parsing(name, threads=2),
            (suite.vmtrace("stats", str(log)), log),
            (suite.vmtrace("check", str(log)), log))
        rows.append([name, speed(one), threads.judge(two / one),
                     stats.judge(one / summed), checks.judge(one / checked)])
    return table(
        "Threads, `stats` and `check`",
        "Whole process, against `vmtrace parse` on one thread.",
        ["Workload", "One thread", f"Speed on two ({threads})",
         f"Time of `stats` ({stats})", f"Time of `check` ({checks})"], rows)


def dialects(suite: Suite) -> str:
    target = Target(1.2, 1.05, is_ceiling=True)
    short = replace(suite, logs=Workloads(suite.build, 0.1))
    rows = []
    for name, dialect in (DIALECTS | {"java-gc": "hotspot-gc"}).items():
        row = [name]
        for logs in (suite, short):
            every, one = speeds_of(logs.parsing(name),
                                   logs.parsing(name, f"--dialect={dialect}"))
            row.append(target.judge(one / every))
        rows.append(row)
    return table(
        "Every dialect on",
        "Time of `vmtrace parse`, whole process, against `--dialect`.",
        ["Workload", f"Whole log ({target})", f"100 KB ({target})"], rows)


def awkward(suite: Suite) -> str:
    target = Target(1.5, 1, is_ceiling=True)
    baselines = {"prose": "node-deopt", "node-4": "node-deopt"}
    baselines |= {f"{name}-crlf": name
                  for name in DIALECTS if name not in SYNTHETIC}
    rows = []
    for name, baseline in baselines.items():
        odd, usual = speeds_of(suite.parsing(name), suite.parsing(baseline))
        rows.append([name, speed(odd), baseline, speed(usual),
                     target.judge(usual / odd)])
    return table(
        "Unmatched text, CRLF and old logs",
        "`vmtrace parse`, whole process, every dialect on.",
        ["Workload", "Speed", "Current log", "Speed",
         f"Time a byte ({target})"], rows)


def through_pipe(suite: Suite, log: Path, copies: int) -> tuple[float, float]:
    """Returns the seconds, and the peak resident megabytes."""
    # Linux would count Python's own memory in the peak of a direct child.
    script = ('set -o pipefail; '
              'cat "${@:3}" | command time -f %M -o "$1" "$2" parse')
    with tempfile.NamedTemporaryFile("r") as peak:
        seconds = best_seconds(["bash", "-c", script, "pipe", peak.name,
                                *suite.vmtrace(), *[log] * copies])
        return seconds, int(peak.read()) * 1024 / 1e6


def pipe(suite: Suite) -> str:
    time = Target(11, is_ceiling=True)
    memory = Target(64, unit=" MB", is_ceiling=True)
    # Equal peaks differ by a few pages from run to run.
    growth = Target(1.05, is_ceiling=True)
    rows = []
    for name in ["node-deopt", "node-gc"]:
        log = suite.logs.log(name)
        once, small_peak = through_pipe(suite, log, 1)
        tenfold, peak = through_pipe(suite, log, 10)
        rows.append([name, f"{once:.2f} s", f"{tenfold:.2f} s",
                     time.judge(tenfold / once), memory.judge(peak),
                     growth.judge(peak / small_peak)])
    return table(
        "Ten times the input", "`cat` into `vmtrace parse`.",
        ["Workload", "Once", "Ten times", f"Time ({time})",
         f"Peak memory ({memory})", f"Its growth ({growth})"], rows)


def startup(suite: Suite) -> str:
    target = Target(10, unit=" ms", is_ceiling=True)
    lines = suite.samples.log("node-gc").read_bytes().splitlines(keepends=True)
    log = suite.logs.folder / "three-lines.log"
    store(log, b"".join(lines[:3]))
    seconds = best_seconds(suite.vmtrace("parse", str(log)), runs=20)
    return table(
        "Start-up", "`vmtrace parse`, every dialect on, best of 20 runs.",
        ["Workload", f"Time ({target})"],
        [["3 lines of node-gc", target.judge(seconds * 1e3)]])


def compilation(suite: Suite) -> str:
    target = Target(30, 10, " s", is_ceiling=True)
    build = suite.build
    grammar = max(SOURCE.glob("grammars/*/[a-z]*.td"),
                  key=lambda path: build.dialect_source(path).stat().st_size)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"{grammar.stem}.cpp")
        generating = sum(
            best_seconds([build.program("trace-tblgen"), action, grammar, "-I",
                          SOURCE / "grammars", "-o", output])
            for action, output in [("-gen-cpp-decls", source.with_suffix(".h")),
                                   ("-gen-cpp-defs", source)])
        compiling = best_seconds([
            build.compile_command()[0], "-std=c++20", "-O2", "-I",
            SOURCE / "runtime" / "include", "-c", source, "-o",
            source.with_suffix(".o")])
    return table(
        "Building a dialect", "The one with the most generated code, at `-O2`.",
        ["Dialect", "Generating", "Compiling", f"Both ({target})"],
        [[grammar.stem, f"{generating:.2f} s", f"{compiling:.2f} s",
          target.judge(generating + compiling)]])


# Each table, and the program that it needs.
TABLES: dict[str, tuple[Callable[[Suite], str], str]] = {
    "parser": (parser, "bench-parse"),
    "parse": (parse, "vmtrace"),
    "emitter": (emitter, "bench-emit"),
    "print": (printing, "vmtrace"),
    "commands": (commands, "vmtrace"),
    "dialects": (dialects, "vmtrace"),
    "awkward": (awkward, "vmtrace"),
    "collapsed": (collapsed, "bench-parse"),
    "pipe": (pipe, "vmtrace"),
    "startup": (startup, "vmtrace"),
    "compile": (compilation, "tracegen_dialects"),
}


def check(suite: Suite) -> None:
    """Raises Disagreement unless all contenders read and write the same."""
    for compare in (parser, collapsed, emitter):
        compare(suite)
    for name in DIALECTS:
        agreement(suite.samples, name)
        check_round_trip(suite, name)
