"""The build tree that is measured."""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parents[1]
SOURCE = BENCH.parents[1]

PREPARE = """
set -euo pipefail
source utils/setup.sh
install_packages "${build_packages[@]}" "${bench_packages[@]}"
configure "$1" -DTRACEGEN_BUILD_BENCHMARKS=ON
cmake --build "$1" --parallel "$(nproc)" --target "${@:2}"
"""


@dataclass(frozen=True)
class Build:
    folder: Path

    def prepare(self, targets: list[str]) -> None:
        """Installs the missing packages and builds `targets`."""
        subprocess.run(
            ["bash", "-c", PREPARE, "prepare", os.fspath(self.folder)]
            + targets,
            cwd=SOURCE, stdout=sys.stderr, check=True)

    def program(self, name: str) -> Path:
        return self.folder / "bin" / name

    def dialect_source(self, grammar: Path) -> Path:
        generated = self.folder / "grammars" / "tracegen_dialects.gen"
        return generated / "tracegen" / "dialects" / f"{grammar.stem}.cpp"

    def compile_command(self) -> list[str]:
        """How the built-in dialects are compiled."""
        entries = json.loads(
            (self.folder / "compile_commands.json").read_text())
        return next(shlex.split(entry["command"]) for entry in entries
                    if "tracegen_dialects.gen" in entry["file"])
