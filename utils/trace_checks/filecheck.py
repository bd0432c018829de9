"""One FileCheck command of a test, and running it again."""

from __future__ import annotations

import functools
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .directives import Check
from .testfile import Failure, Test, decode, encode

TAKES_VALUE = re.compile(r"--?(check-prefix(es)?|comment-prefixes|input-file|"
                         r"implicit-check-not|dump-input(-\w+)?|D)")


@functools.lru_cache(maxsize=None)
def find_filecheck() -> str | None:
    """Debian keeps it in LLVM's own folder, which is not on the PATH."""
    found = shutil.which("FileCheck")
    if not found and shutil.which("llvm-config"):
        folder = subprocess.run(["llvm-config", "--bindir"], text=True,
                                stdout=subprocess.PIPE).stdout.strip()
        found = shutil.which("FileCheck", path=folder)
    return found or max(
        map(str, Path("/usr/lib").glob("llvm-*/bin/FileCheck")), default=None)


def split_arguments(words: list[str]) -> list[tuple[str, str | None]]:
    """Returns each option's name and value. A file's name is ''."""
    arguments: list[tuple[str, str | None]] = []
    rest = iter(words)
    for word in rest:
        if TAKES_VALUE.fullmatch(word):
            arguments.append((word.lstrip("-"), next(rest, "")))
        elif word.startswith("-D"):
            arguments.append(("D", word[2:]))
        elif word.startswith("-") and word != "-":
            name, equals, value = word.lstrip("-").partition("=")
            arguments.append((name, value if equals else None))
        else:
            arguments.append(("", word))
    return arguments


@dataclass
class Command:
    program: str
    folder: Path
    arguments: list[tuple[str, str | None]]
    # What it would have read.
    log: Path
    # Whether `not` stands before it.
    must_fail: bool

    def values(self, *names: str) -> list[str]:
        return [value or "" for name, value in self.arguments if name in names]

    @property
    def prefixes(self) -> tuple[str, ...]:
        given = ",".join(self.values("check-prefix", "check-prefixes"))
        return tuple(given.split(",")) if given else ("CHECK",)

    def reads(self, test: Test) -> bool:
        paths = [self.folder / name for name in self.values("")]
        return any(path.exists() and path.samefile(test.path) for path in paths)

    def run(self, checks: bytes, log: bytes,
            arguments: list[tuple[str, str | None]]) -> tuple[int, str]:
        """Returns the exit status and the messages, which name 'checks'."""
        folder = str(self.folder) if "/" in self.program else ""
        program = (shutil.which(os.path.join(folder, self.program))
                   or find_filecheck())
        if not program:
            raise Failure("FileCheck is not on the PATH")
        (self.log.parent / "checks").write_bytes(checks)
        words = [f"-D{value}" if name == "D" else f"--{name}" if value is None
                 else f"--{name}={value}" for name, value in arguments]
        result = subprocess.run(
            [program, "checks", "--dump-input=never", *words], input=log,
            cwd=self.log.parent, stderr=subprocess.PIPE,
            env={**os.environ, "FILECHECK_OPTS": ""})
        return result.returncode, decode(result.stderr)

    def complaint(self, test: Test) -> str | None:
        """Runs the command on its log, and returns what is wrong."""
        status, messages = self.run(
            test.data(), self.log.read_bytes(),
            [(name, value) for name, value in self.arguments
             if name not in ("", "input-file", "dump-input", "v", "vv")])
        if self.must_fail:
            return None if status else "a 'not FileCheck' command passes\n"
        return re.sub(r"(?m)^checks(?=:\d)", lambda _: test.path.name,
                      messages) if status else None

    def try_checks(self, checks: list[Check], log: bytes,
                   verbose: bool = False) -> tuple[int, str]:
        """Runs other checks, with the command's variables."""
        lines = [line for check in checks for line in check.spell("CHECK")]
        arguments = [(name, value) for name, value in self.arguments
                     if name in ("D", "ignore-case")]
        arguments.append(("allow-empty", None))
        return self.run(encode("\n".join(lines)), log,
                        [*arguments, ("v", None)] if verbose else arguments)
