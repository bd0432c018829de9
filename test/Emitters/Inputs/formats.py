"""The VMs' own format strings, beside the records that replace them.

`formats.py NAME write` writes 10,000 seeded records and the programs that print
them. `formats.py NAME verify` compares them with the JSON Lines on its input.
"""

import json
import math
import re
import sys
from collections import namedtuple
from pathlib import Path

import programs
import samples
from programs import Field

Format = namedtuple("Format", "grammar version record text members constants",
                    defaults=[()])

MARK_COMPACT = (
    "pause=%.1f mutator=%.1f gc=ms reduce_memory=%d external=%.1f mark=%.1f "
    "mark_inc=%.1f mark_prepcodeflush=%.1f mark_root=%.1f mark_topopt=%.1f "
    "mark_retainmaps=%.1f mark_weakclosure=%.1f mark_stringtable=%.1f "
    "mark_weakrefs=%.1f mark_globalhandles=%.1f mark_codeflush=%.1f "
    "sweep=%.2f sweepns=%.2f sweepos=%.2f sweepcode=%.2f sweepcell=%.2f "
    "sweepmap=%.2f evacuate=%.1f new_new=%.1f root_new=%.1f old_new=%.1f "
    "compaction_ptrs=%.1f intracompaction_ptrs=%.1f misc_compaction=%.1f "
    "weak_closure=%.1f inc_weak_closure=%.1f weakcollection_process=%.1f "
    "weakcollection_clear=%.1f weakcollection_abort=%.1f weakcells=%.1f "
    "nonlive_refs=%.1f steps_count=%d steps_took=%.1f longest_step=%.1f "
    "incremental_marking_throughput=%.0f total_size_before=%u "
    "total_size_after=%u holes_size_before=%u holes_size_after=%u "
    "allocated=%u promoted=%u semi_space_copied=%u nodes_died_in_new=%d "
    "nodes_copied_in_new=%d nodes_promoted=%d promotion_ratio=%.1f%% "
    "average_survival_ratio=%.1f%% promotion_rate=%.1f%% "
    "semi_space_copy_rate=%.1f%% new_space_allocation_throughput=%.0f "
    "context_disposal_rate=%.1f")

FORMATS = {
    "optimizing": Format(
        "v8/v8-jit", "3.28", "Optimized",
        "[optimizing %p <JS Function %s (SharedFunctionInfo %p)> "
        "- took %.3f, %.3f, %.3f ms]",
        "function:Function.address function:Function.name? "
        "function:Function.shared graph optimize codegen"),
    "osr": Format(
        "v8/v8-jit", "3.2.6", "FixedSlot",
        "    [sp + %d] <- 0x%08x ; [sp + %d] (fixed part - context)",
        "to value from",
        [Field("sp", "s", '"sp"'), Field("from_sp", "s", '"sp"'),
         Field("word", "s", '"context"')]),
    "mark-compact": Format(
        "v8/v8-gc-nvp", "4.8-mark-timers", "MarkCompact",
        "[%d:%p] [I:%p] %8.0f ms: " + MARK_COMPACT,
        "pid? isolate? tracer_isolate time "
        + " ".join(re.findall(r"(\w+)=%", MARK_COMPACT)),
        [Field("gc", "s", '"ms"')]),
    "flat-row": Format(
        "subzero/subzero", "2016-04-08", "FlatRow",
        "  %10.6f %4.1f%% %5.1f%% %9u %s", "seconds pct cum_pct count name"),
    "opt-done": Format(
        "truffle/truffle", "2015", "Done",
        "[truffle] opt done         %-60s|ASTSize   %5d/%5d "
        "|Time %5.0f(%4.0f+%-4.0f)ms |DirectCallNodes I %4d/D %4d "
        "|GraalNodes %5d/%5d |CodeSize %12d |Source %14s ",
        "target ast_size inlined_ast_size time truffle_time graal_time "
        "inlined_calls dispatched_calls truffle_nodes graal_nodes code_size "
        "source"),
}

name, command = sys.argv[1:]
format_ = FORMATS[name]
conversions = programs.conversions(format_.text)
fields = [Field(path, letter) for path, (_, letter)
          in zip(format_.members.split(), conversions)]
rows = samples.rows(fields, 10000)

# Truffle pads the two sizes as one value.
if name == "opt-done":
    for row in rows:
        row[1:3] = [size % 100000 for size in row[1:3]]


def write():
    grammar = Path(__file__).parents[3] / "grammars" / format_.grammar
    Path("options").write_text(
        f'-for-version={format_.version} "{grammar}.td"\n')
    programs.write_emitting_programs(grammar.name, format_.record,
                                     fields + list(format_.constants))
    programs.write_formatting_programs(format_.text, fields)
    programs.write_values(rows)
    # A row is only read inside its table.
    Path("title").write_text(
        "f - Flat times:\n     Seconds   Pct CumPct  EventCnt TimerName\n"
        if name == "flat-row" else "")


def is_same(written, read, precision, letter):
    if letter == "s":
        return read == written
    if letter != "f":
        return int(str(read), 0) % 2**64 == written
    read = float(read)
    if math.isnan(written):
        return math.isnan(read)
    slack = 0.5 * 10**-int(precision) + math.ulp(written)
    return (math.copysign(1, read) == math.copysign(1, written)
            and (read == written or abs(read - written) <= slack < math.inf))


def verify():
    # As an integer, -0 would lose its sign.
    records = [json.loads(line, parse_int=str) for line in sys.stdin.buffer]
    if name == "flat-row":
        records = records[0]["rows"]
    assert len(records) == len(rows), len(records)
    for record, row in zip(records, rows):
        assert record.get("_record", format_.record) == format_.record, record
        assert "_layout" not in record, record
        for field, value, conversion in zip(fields, row, conversions):
            read = record
            for member in programs.member_path(field).split("."):
                read = read[member]
            assert is_same(value, read, *conversion), (field, value, record)


{"write": write, "verify": verify}[command]()
