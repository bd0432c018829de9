"""The command line."""

import argparse
import subprocess
import sys

from .build import SOURCE, Build
from .measure import Disagreement
from .report import describe_setup
from .tables import TABLES, Suite, check
from .workloads import Workloads

SAMPLE_MEGABYTES = 0.25


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Builds and runs the benchmarks, and prints Markdown.")
    parser.add_argument(
        "tables", nargs="*", metavar="TABLE",
        help=f"any of {', '.join(TABLES)} (default: all)")
    parser.add_argument(
        "--size", type=float, default=64, metavar="MB",
        help="the size of each workload (default: 64)")
    parser.add_argument(
        "--build", default="build", metavar="DIR",
        help="the build folder, relative to the checkout (default: build)")
    parser.add_argument(
        "--check", action="store_true",
        help="time nothing, and see that all contenders agree on small logs")
    arguments = parser.parse_args()
    for name in arguments.tables:
        if name not in TABLES:
            parser.error(f"no table '{name}'; there are {', '.join(TABLES)}")
    if arguments.check and arguments.tables:
        parser.error("--check takes no TABLE")
    if not arguments.size >= 0.001:
        parser.error("--size must be at least 0.001")
    return arguments


def run(arguments: argparse.Namespace) -> None:
    tables = [TABLES[name] for name in arguments.tables or TABLES]
    build = Build(SOURCE / arguments.build)
    build.prepare(sorted({"bench-workload"} | {needs for _, needs in tables}))

    samples = Workloads(build, SAMPLE_MEGABYTES)
    if arguments.check:
        check(Suite(build, samples, samples, timed=False))
        print("All contenders agree.")
        return

    suite = Suite(build, Workloads(build, arguments.size), samples, timed=True)
    print(describe_setup(build, arguments.size), flush=True)
    for measure, _ in tables:
        print(measure(suite), flush=True)


def main() -> int:
    try:
        run(parse_arguments())
    except subprocess.CalledProcessError as error:
        sys.stderr.buffer.write(error.stderr or b"")
        print(f"error: {error}", file=sys.stderr)
        return 1
    except Disagreement as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
