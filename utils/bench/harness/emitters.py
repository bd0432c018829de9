"""Builds and measures the emitters of all languages."""

import re
from dataclasses import dataclass
from pathlib import Path
from string import Template

from .build import BENCH, SOURCE, Build
from .measure import RUNS, Disagreement, in_process, output_of

# Bytes a second, by workload and then by contender.
Speeds = dict[str, dict[str, float]]

WORKLOADS = ["mark-compact", "optimizing"]

# Each dialect's version, and the class of its Java emitter.
DIALECTS = {"v8-gc-nvp": ("4.8-mark-timers", "V8GcNvpEmitter"),
            "v8-jit": ("3.28", "V8JitEmitter")}


def keys() -> list[dict[str, str]]:
    """The placeholders of the templates, for each key of mark-compact."""
    text = (BENCH / "workloads" / "MarkCompactKeys.def").read_text()
    found = []
    for name, c_type, conversion, limit in re.findall(
            r'^KEY\((\w+), ([\w ]+), "(.*)", (.*)\)$', text, re.M):
        is_float = conversion.startswith("%.")
        is_whole = c_type != "double"
        sign = "%" if conversion.endswith("%%") else ""
        found.append({
            "name": name, "limit": limit,
            "java_type": "double" if is_float else "long",
            "java_cast": "(long)" if is_whole else "",
            "java_format": conversion if is_float else "%d",
            "rust_cast": " as i64" if is_whole else "",
            "rust_format": f"{{:.{conversion[2]}}}{sign}" if is_float
            else "{}"})
    return found


def best_of_rounds(report: bytes, speeds: Speeds) -> None:
    """Adds rounds, each a line of a workload, a contender, a speed and a
    checksum."""
    checksums: dict[str, str] = {}
    for line in report.decode().splitlines():
        workload, contender, speed, checksum = line.split()
        if checksums.setdefault(workload, checksum) != checksum:
            raise Disagreement(f"{workload}: {contender} writes other bytes")
        row = speeds[workload]
        row[contender] = max(row.get(contender, 0), float(speed))


@dataclass(frozen=True)
class Emitters:
    build: Build

    @property
    def folder(self) -> Path:
        return self.build.folder / "bench-emitters"

    def generate(self, language: str, dialect: str, name: str) -> Path:
        output_of([self.build.program("trace-tblgen"),
                   f"-gen-{language}-emitter",
                   f"-for-version={DIALECTS[dialect][0]}",
                   SOURCE / "grammars" / "v8" / f"{dialect}.td",
                   "-o", self.folder / name])
        return self.folder / name

    def expand(self, name: str) -> Path:
        every_key = keys()
        with open(BENCH / "emit" / f"{name}.in") as template:
            (self.folder / name).write_text("".join(
                Template(line).substitute(key) for line in template
                for key in (every_key if "$" in line else [{}])))
        return self.folder / name

    def speeds(self, timed: bool) -> Speeds:
        speeds = in_process([self.build.program("bench-emit")], timed)
        rounds = str(RUNS if timed else 1)
        self.folder.mkdir(exist_ok=True)

        output_of(["javac", self.expand("Emit.java"), *(
            self.generate("java", dialect, f"{name}.java")
            for dialect, (_, name) in DIALECTS.items())])
        best_of_rounds(
            output_of(["java", "-cp", self.folder, "Emit", rounds]), speeds)

        for dialect in DIALECTS:
            self.generate("rust", dialect, dialect.replace("-", "_") + ".rs")
        output_of(["rustc", "--edition=2021", "-O", "-Ccodegen-units=1",
                   "--emit=link,obj",
                   "--out-dir", self.folder, self.expand("emit.rs")])
        best_of_rounds(output_of([self.folder / "emit", rounds]), speeds)
        return speeds

    def size_of(self, contender: str, workloads: list[str]) -> int:
        """The code and constants that the contender's lines need, leaving out
        the language's own library. `speeds` makes the Rust object."""
        source = (self.folder / "emit.o" if contender == "rust" else
                  self.build.folder / "lib" / "libbench-lines.a")
        kept = self.folder / "kept.o"
        output_of(["ld", "-r", "--gc-sections", "-o", kept, *(
            f"--require-defined={contender}_{workload.replace('-', '_')}"
            for workload in workloads), source])
        return sum(int(size) for size in re.findall(
            rb"^\.(?:text|rodata|data)\S*\s+(\d+)",
            output_of(["size", "-A", kept]), re.M))

    def sizes(self, contender: str) -> list[int]:
        """Each line's own bytes, and then those that the lines share."""
        alone = [self.size_of(contender, [name]) for name in WORKLOADS]
        shared = sum(alone) - self.size_of(contender, WORKLOADS)
        return [size - shared for size in alone] + [shared]
