"""Runs a lit test's RUN lines and rewrites its CHECK lines to match.

What each FileCheck command would have read goes to 'vmtrace filecheck'. The
options that shape the checks are noted in the test, and apply next time too.
Hand-written checks are kept; if the new log breaks one, nothing is changed.
"""

from __future__ import annotations

import argparse
import os
import shlex
import signal
import sys
import tempfile
from pathlib import Path

from .filecheck import Command
from .lit import run_test
from .options import add_noted_options, merge_options, with_note
from .rewrite import rewrite
from .testfile import Failure, Test

EXAMPLES = """examples:
  %(prog)s test/deopt.js
  %(prog)s --records=Deopt --runs=5 test/*.js
  %(prog)s --any-order --where='subject = add' test/concurrent.js
  %(prog)s --grammar=my-vm.td -D %%vm=build/vm test/loop.test
"""

# A log can name lines of the test, which new checks move.
MOST_PASSES = 3


def first_complaint(test: Test, commands: list[Command]) -> str | None:
    return next(filter(None, (command.complaint(test)
                              for command in commands)), None)


def settle(test: Test, options: list[str], defines: dict[str, str],
           temporary: Path) -> None:
    """Rewrites the test until FileCheck passes it on a new run."""
    runs = 1
    vmtrace = ["vmtrace", "filecheck"]
    for option in options:
        if option.startswith("--runs="):
            runs = max(int(option.partition("=")[2]), 1)
        else:
            vmtrace.append(option.replace("%S/", f"{test.path.parent}/", 1))
    for folder in {test.path.parent, test.path.parent.resolve()}:
        vmtrace.append(f"--wildcard={folder}")

    def run_all(number: int) -> list[Command]:
        folders = [temporary / f"pass{number}-{run}" for run in range(runs)]
        vmtrace.extend(f"--wildcard={folder}" for folder in folders)
        return [command for folder in folders
                for command in run_test(test, folder, defines)]

    notes: set[str] = set()
    commands = run_all(0)
    for number in range(1, MOST_PASSES + 1):
        new = with_note(rewrite(test, commands, vmtrace, notes), options)
        if complaint := first_complaint(new, commands):
            raise Failure("FileCheck fails on the updated test, as it says "
                          "below of that text", details=complaint)
        if new == test:
            return
        test = new
        test.write()
        commands = run_all(number)
        if not (complaint := first_complaint(test, commands)):
            return
    raise Failure("the checks of one run fail on the next; --runs, --records, "
                  "--any-order, --varies or --text can leave out what changes",
                  details=complaint or "")


def update(path: Path, given: argparse.Namespace) -> None:
    original = Test.read(path)
    options = merge_options(original, given)
    try:
        with tempfile.TemporaryDirectory() as temporary:
            settle(original, options, dict(given.D), Path(temporary).resolve())
    except BaseException:
        if Test.read(path) != original:
            original.write()
        raise


def definition(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise argparse.ArgumentTypeError("expected %NAME=VALUE")
    return "%" + name.lstrip("%"), value


def protect_tests() -> None:
    """Keeps a signal, or a closed standard stream, from spoiling a test."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stderr = open(2, "w", errors="backslashreplace", buffering=1,
                      closefd=False)
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))


def main(programs: Path) -> int:
    """`programs` is the folder in which vmtrace is sought first."""
    protect_tests()
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tests", nargs="+", type=Path, metavar="TEST")
    parser.add_argument("-D", action="append", default=[], type=definition,
                        metavar="%NAME=VALUE",
                        help="a substitution that the test's lit.cfg defines")
    add_noted_options(parser)
    given = parser.parse_args()
    # The tests run in other folders.
    os.environ["PATH"] = os.pathsep.join(map(
        os.path.abspath, [str(programs), *os.get_exec_path()]))
    given.D = [(name, shlex.quote(os.path.abspath(value))
                if "/" in value and os.path.exists(value) else value)
               for name, value in given.D]

    status = 0
    for path in given.tests:
        try:
            update(path, given)
            continue
        except Failure as failure:
            line = f":{failure.line}" if failure.line else ""
            sys.stderr.write(
                f"{path}{line}: error: {failure}\n{failure.details}")
        except OSError as error:
            print(f"{error.filename or path}: error: {error.strerror}",
                  file=sys.stderr)
        except MemoryError:
            print(f"{path}: error: out of memory", file=sys.stderr)
        status = 1
    return status
