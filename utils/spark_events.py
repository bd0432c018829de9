#!/usr/bin/env python3
"""Writes the events of many logs as Parquet, with Spark.

    spark-submit spark_events.py events.parquet /logs/*/gc.log

Each task runs `vmtrace parse --to=events` on one log. A log that fails is
named on standard error and adds no rows; the others are kept, and the status
is 1.
"""
# mypy: disable-error-code="import"

import argparse
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import IO, Optional

COLUMNS = """line long, run long, dialect string, event string, subject string,
    reason string, start_s double, duration_ms double, self_ms double,
    pause_ms double, bytes_before double, bytes_after double,
    bytes_capacity double"""


def convert(log: str, options: argparse.Namespace,
            rows: IO[bytes]) -> Optional[str]:
    """Writes one log's events to `rows`. Returns why it failed, if it did."""
    parse = [options.vmtrace, "parse", "--to=events",
             *shlex.split(options.options)]
    if options.fetch:
        fetch = shlex.join([*shlex.split(options.fetch), log])
        command = ["bash", "-o", "pipefail", "-c",
                   f"{fetch} | {shlex.join(parse)}"]
    else:
        command = [*parse, "--", log]
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=rows,
                              stderr=subprocess.PIPE, text=True,
                              errors="replace")
    except OSError as error:
        return str(error)
    if done.returncode != 0 or rows.tell() == 0:
        return done.stderr.strip() or f"no events (status {done.returncode})"
    return None


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter,
        fromfile_prefix_chars="@")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("logs", nargs="+", metavar="log",
                        help="a path that every executor can open; @FILE "
                             "lists them, one a line")
    parser.add_argument("--vmtrace", default="vmtrace", metavar="PATH",
                        help="the program, on the executors")
    parser.add_argument("--options", default="", metavar="WORDS",
                        help="for vmtrace, as in --options=--records=Pause")
    parser.add_argument("--fetch", metavar="COMMAND",
                        help="writes a log to standard output, as in "
                             "--fetch='hdfs dfs -cat'")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    from pyspark import AccumulatorParam
    from pyspark.sql import SparkSession, functions

    # Keyed by log, since Spark may run a task twice.
    class Failures(AccumulatorParam):  # type: ignore[misc]
        def zero(self, _: dict[str, str]) -> dict[str, str]:
            return {}

        def addInPlace(self, known: dict[str, str],
                       more: dict[str, str]) -> dict[str, str]:
            return {**known, **more}

    spark = SparkSession.builder.appName("vmtrace events").getOrCreate()
    failures = spark.sparkContext.accumulator({}, Failures())

    def events_of(log: str) -> Iterator[tuple[str, str]]:
        # On disk, so that a large log needs no memory and a bad one no undoing.
        with tempfile.TemporaryFile() as rows:
            failure = convert(log, options, rows)
            if failure:
                failures.add({log: failure})
                return
            rows.seek(0)
            for row in rows:
                yield log, row.decode()

    logs = list(dict.fromkeys(options.logs))
    rows = spark.sparkContext.parallelize(logs, len(logs)).flatMap(events_of)
    events = (spark.createDataFrame(rows, "file string, row string")
              .select("file", functions.from_json("row", COLUMNS).alias("row"))
              .select("file", "row.*"))
    for size in ("bytes_before", "bytes_after", "bytes_capacity"):
        events = events.withColumn(size, events[size].cast("long"))
    events.write.parquet(options.output)

    for log, failure in sorted(failures.value.items()):
        print(f"{log}: left out: {failure}", file=sys.stderr)
    return 1 if failures.value else 0


if __name__ == "__main__":
    sys.exit(main())
