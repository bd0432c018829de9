"""Runs the fuzzers of a TRACEGEN_FUZZ build: run.py BUILD_DIR SECONDS [NAME...]

Each starts from inputs that are made from the project's samples, and keeps what
it finds, and any input that fails, in BUILD_DIR/fuzz/NAME.
"""

import bz2
import gzip
import lzma
import re
import subprocess
import sys
from pathlib import Path

if len(sys.argv) < 3:
    sys.exit(__doc__)
tests = Path(__file__).resolve().parents[1]
build = Path(sys.argv[1]).resolve()
seconds, *names = sys.argv[2:]


def grammars():
    for path in [tests / "Engine/Inputs/toy.td", tests / "Syntax/subset.td",
                 *tests.parent.glob("grammars/*/[a-z]*.td")]:
        yield re.sub(rb"include .*", b"", path.read_bytes())


def formats():
    for grammar in grammars():
        yield from re.findall(rb'<\s*"(.*?)"', grammar)


def json_lines():
    for path in tests.glob("Compatibility/Inputs/*.jsonl"):
        yield from path.read_bytes().splitlines()


def formats_and_logs():
    log = b"[a 1 ab] x=1.50 y=2\n 2,3 (b)\n 4 (1)\nz[a 0x1f 1]  y=2 q=\"r\"\r\n"
    log += b"> a  b 1,234 0,5,2\n>\n> c 1,234.50\n"
    log += b"[a 1\tab]   x=1.50  y=2\n2,3 (b)\n[a  x 0x1f]\n a  1.5  ctrue\n"
    log += "    [a\u00a0 1 \u2013]  \r[a b - 1,5]\r\x1b[1m 2\x1b[0m\n".encode()
    for line in (b"[a {t:%s}{opt} - {f:%.1f}{end}]",
                 b"[a {o:O} {e:E}] {P}", b"[a {t:%s}{opt}\\n{n:%3d}{end}",
                 b"[a {pad -w}{t:T}{end}{since 2}{x:%-4x}{else}{x:%p}{end}]",
                 b"{d:indent 2}{pad 9}{g:%g}{opt f} {c:%c}{end}{end}{b:%b}",
                 b"{a:%s} {b:%s} {n:%,d} {g:%g},{m:%d}\\n\\n{c:%s} {f:%,.2f}"):
        yield b"\n".join([b"x=%.2f {since 2}y=%d{end}", b"{v:%p}", line,
                          b" {l:L} ({s:%s longest})", log])


def logs():
    for index, path in enumerate(sorted(tests.glob("Dialects/Inputs/*.log"),
                                        key=lambda path: path.stem)):
        lines = path.read_bytes().splitlines(keepends=True)
        for first in range(0, len(lines), 3):
            yield bytes([index]) + b"".join(lines[first:first + 4])


def containers():
    docker = b'{"log":"a\\u003c%s","stream":"std%s","time":"1","attrs":{}}\n'
    for text in (docker % (b"", b"out") + docker % (b"\\n", b"err"),
                 b'title\n{\n\t"MESSAGE" : [ 27, 97 ]\n}\n{"MESSAGE":null}\n',
                 b'{"MESSAGE":["a",[98]],"_LINE_BREAK":"line-max"}\n',
                 b'{"a":{"b":"c"}}\n', "a\U0001f600\n".encode("utf-16")):
        yield text
        yield gzip.compress(text, mtime=0) + bz2.compress(text)
        yield lzma.compress(text, preset=0)
        # A zstd frame of one raw block.
        yield (b"\x28\xb5\x2f\xfd\0\0"
               + (len(text) << 3 | 1).to_bytes(3, "little") + text)


SEEDS = {"tablegen": grammars, "format": formats, "json": json_lines,
         "engine": formats_and_logs, "dialects": logs,
         "containers": containers}

for name in names or SEEDS:
    folder = build / "fuzz" / name
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS[name]()):
        (folder / "corpus" / f"seed-{number}").write_bytes(seed)
    # With no time given, only the inputs that are there already are run.
    limit = f"-max_total_time={seconds}" if int(seconds) else "-runs=0"
    subprocess.run([build / "bin" / f"fuzz-{name}", limit, "-max_len=4096",
                    "-timeout=20", "-verbosity=0", "-print_funcs=0",
                    "-print_final_stats=1", "corpus"], cwd=folder, check=True)
