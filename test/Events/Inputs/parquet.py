"""Writes each file's time paused, as CSV, from the Parquet of its events."""

import csv
import sys

from pyspark.sql import SparkSession

events = SparkSession.builder.getOrCreate().read.parquet(sys.argv[1])
with open(sys.argv[2], "w") as table:
    csv.writer(table).writerows(
        events.groupBy("file").sum("pause_ms").collect())
