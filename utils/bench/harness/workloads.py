"""The logs that are parsed. Each is made when first needed, and then kept."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .build import BENCH, Build
from .measure import output_of

# The main workloads, and their dialects.
SYNTHETIC = {
    "mark-compact": "v8-gc-nvp",
    "v8-2014": "v8-jit",
    "truffle-2015": "truffle",
}
DIALECTS = SYNTHETIC | {
    "node-deopt": "v8-jit",
    "node-gc": "v8-gc-nvp",
    "java-compilation": "hotspot-compilation",
}

MIXED = ["v8-jit", "v8-gc", "hotspot-compilation", "hotspot-gc", "truffle",
         "go-gctrace", "luajit", "python-importtime"]

PROGRAMS = BENCH / "programs"
REAL = {
    "node-deopt":
        ["node", "--allow-natives-syntax", "--trace-deopt-verbose",
         "deopts.js"],
    "node-gc":
        ["node", "--trace-gc-nvp", "--max-semi-space-size=2", "garbage.js"],
    "java-compilation": ["java", "-XX:+PrintCompilation", "Compilations.java"],
    "java-gc": ["java", "-Xlog:gc*", "-Xmn2m", "Compilations.java"],
}


def is_current(path: Path, origin: Path) -> bool:
    return path.exists() and path.stat().st_mtime >= origin.stat().st_mtime


def store(path: Path, text: bytes) -> None:
    """Leaves no partial file if it is interrupted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(text)
    partial.replace(path)


def capture(command: list[str], path: Path) -> None:
    # To a file, since node drops what a full pipe does not take.
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    with partial.open("wb") as output:
        subprocess.run(command, cwd=PROGRAMS, stdout=output, check=True)
    # A compiler thread can be in mid-line when its VM exits.
    text = partial.read_bytes()
    store(path, text[:text.rindex(b"\n") + 1])


def collapse(text: bytes) -> bytes:
    """What is left of a log that was copied from a web page."""
    text = re.sub(b"  +", b" ", text)
    return text.replace(b"\n ", b"\n").replace(b" \n", b"\n")


@dataclass(frozen=True)
class Workloads:
    build: Build
    megabytes: float

    @property
    def folder(self) -> Path:
        return self.build.folder / "bench-logs" / f"{self.megabytes:g}MB"

    def mixture(self, size: int) -> bytes:
        """Random records of several dialects, in turns. None repeats."""
        turns: list[bytes] = []
        while sum(map(len, turns)) < size:
            turns.append(output_of([
                self.build.program("vmtrace"), "synth", "--count=2000",
                f"--seed={len(turns)}",
                f"--dialect={MIXED[len(turns) % len(MIXED)]}"]))
        return b"".join(turns)

    def log(self, name: str) -> Path:
        """`name` may end in -crlf or -collapsed."""
        path = self.folder / f"{name}.log"
        size = round(self.megabytes * 1e6)
        base, _, variant = name.rpartition("-")
        if variant in ("crlf", "collapsed"):
            origin = self.log(base)
            if not is_current(path, origin):
                text = origin.read_bytes()
                store(path, text.replace(b"\n", b"\r\n")
                      if variant == "crlf" else collapse(text))
        elif name in REAL:
            origin = self.folder.parent / "captured" / path.name
            if not is_current(origin, PROGRAMS / REAL[name][-1]):
                capture(REAL[name], origin)
            if not is_current(path, origin):
                text = origin.read_bytes()
                text = (text * (size // len(text) + 1))[:size]
                store(path, text[:text.rindex(b"\n") + 1])
        elif name == "mixed":
            if not is_current(path, self.build.program("vmtrace")):
                store(path, self.mixture(size))
        else:
            origin = self.build.program("bench-workload")
            if not is_current(path, origin):
                capture([str(origin), name, str(size)], path)
        return path
