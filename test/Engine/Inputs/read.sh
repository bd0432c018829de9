#!/bin/sh
# Checks that the log comes back byte for byte, and shows its records.
set -e
grammar=--grammar=$(dirname "$0")/toy.td
vmtrace parse "$grammar" "$1" >"$1.jsonl"
vmtrace print "$grammar" "$1.jsonl" | cmp - "$1"
sed 's/"_dialect":"toy",//' "$1.jsonl"
