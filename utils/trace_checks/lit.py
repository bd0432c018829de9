"""Runs a test's RUN lines as lit would, and captures its FileCheck commands."""

from __future__ import annotations

import os
import re
import shlex
import subprocess
from pathlib import Path

from .filecheck import Command, find_filecheck, split_arguments
from .testfile import Failure, Test, decode

LINE_NUMBER = re.compile(r"%\(line(?: *([+-]) *(\d+))?\)")
NAME = r"FileCheck(?:-\d+)?(?=\s)"
WORD_START = r"""(?<![^\s|;&('"])"""
FOLDER = r"""(?:[^\s|;&('"=]*/|%)"""
# A plain name is found on the PATH, whatever program runs it.
NAMED_BY_PATH = re.compile(rf"{WORD_START}({FOLDER}{NAME})")
NEGATION = re.compile(
    rf"{WORD_START}(?:not|!)(?=\s+(?:env\s+|\w+=\S*\s+)*{FOLDER}?{NAME})")

# Stands in for FileCheck, and keeps each call's particulars and input.
STAND_IN = r"""#!/usr/bin/env bash
set -e
captures=$(dirname "$0")/../captures
call=$captures/$(printf %06d "$(ls "$captures" | wc -l)")-$$
printf '%s\0' "${TRACE_CHECKS_PROGRAM:-${0##*/}}" "$PWD" "$TRACE_CHECKS_NOT" \
  "$FILECHECK_OPTS" "$@" > "$call.call"
input=- previous=
for word; do
  case $previous in -input-file|--input-file) input=$word;; esac
  case $word in -input-file=*|--input-file=*) input=${word#*=};; esac
  previous=$word
done
cat -- "$input" > "$call.log"
"""


def commands_of(test: Test) -> list[tuple[int, str, str]]:
    """Returns the line number, keyword and text of each lit command."""
    commands: list[tuple[int, str, str]] = []
    for number, line in enumerate(test.lines, 1):
        found = re.search(r"(RUN|REDEFINE|DEFINE):(.*)", line)
        if not found:
            if line.rstrip().endswith("END."):
                break
            continue
        text = LINE_NUMBER.sub(
            lambda use: str(number + int("".join(use.groups("")) or 0)),
            found[2].strip())
        if commands and commands[-1][2].endswith("\\"):
            number, _, start = commands.pop()
            text = f"{start[:-1]} {text}"
        commands.append((number, found[1], text))
    return commands


def substitute(text: str, substitutions: dict[str, str]) -> str:
    for name, value in substitutions.items():
        text = re.sub(f"%%|{re.escape(name)}",
                      lambda found: found[0] if found[0] == "%%" else value,
                      text)
    return text.replace("%%", "%")


def shell_script(test: Test, scratch: Path, defines: dict[str, str]) -> str:
    paths = {"s": test.path, "S": test.path.parent, "p": test.path.parent,
             "t": scratch / f"{test.path.name}.tmp", "T": scratch}
    substitutions = {
        **dict(sorted(defines.items(), key=lambda item: -len(item[0]))),
        **{start + letter: shlex.quote(str(path))
           for letter, path in paths.items() for start in ("%", "%/")},
        "%basename_t": shlex.quote(test.path.name),
        "%{pathsep}": os.pathsep,
    }
    script = "set -eo pipefail\n"
    failed = shlex.quote(str(scratch.parent / "failed"))
    for number, keyword, text in commands_of(test):
        if keyword != "RUN":
            name, _, value = (part.strip() for part in text.partition("="))
            if keyword == "DEFINE":
                substitutions = {name: value, **substitutions}
            substitutions[name] = value
            continue
        command = substitute(text, substitutions)
        command = NEGATION.sub("env TRACE_CHECKS_NOT=1", command)
        command = NAMED_BY_PATH.sub(r"env TRACE_CHECKS_PROGRAM=\1 FileCheck",
                                    command)
        if unknown := re.search(r"(?:^|\| )(%[\w{}-]+)", command):
            raise Failure(f"{unknown[1]} is unknown; give it as "
                          f"-D {unknown[1]}=VALUE", number)
        script += (f"{{ {command}\n}} || "
                   f"{{ echo {number} > {failed}; exit 1; }}\n")
    return script


def read_call(call: Path) -> Command:
    program, folder, negated, extra, *words = os.fsdecode(
        call.read_bytes()).split("\0")[:-1]
    return Command(program, Path(folder),
                   split_arguments(shlex.split(extra) + words),
                   call.with_suffix(".log"), bool(negated))


def run_test(test: Test, folder: Path,
             defines: dict[str, str]) -> list[Command]:
    """Returns the FileCheck commands that read the test."""
    for name in ("bin", "captures", "Output"):
        (folder / name).mkdir(parents=True)
    script = shell_script(test, folder / "Output", defines)
    for name in {"FileCheck", *re.findall(NAME, script)}:
        (folder / "bin" / name).write_text(STAND_IN)
        (folder / "bin" / name).chmod(0o755)
    path = [str(folder / "bin"), *os.get_exec_path()]
    if filecheck := find_filecheck():
        # `not` and `split-file` are beside it.
        path.append(os.path.dirname(os.path.realpath(filecheck)))

    result = subprocess.run(
        ["bash", "-c", script], cwd=folder, stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
        env={**os.environ, "PATH": os.pathsep.join(path)})
    if result.returncode != 0:
        failed = folder / "failed"
        raise Failure("this RUN line failed",
                      int(failed.read_text()) if failed.exists() else 0,
                      decode(result.stderr))
    commands = map(read_call, sorted((folder / "captures").glob("*.call")))
    return [command for command in commands if command.reads(test)]
