"""Runs both programs with signals, and with streams that do not block."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GRAMMAR = Path(sys.argv[1])
PARSE = ["vmtrace", "parse", f"--grammar={GRAMMAR}"]
PATIENCE = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_waiting(tool):
    assert tool.poll() is None, "it did not wait"
    stat = Path(f"/proc/{tool.pid}/stat").read_text()
    return stat.rpartition(")")[2].split()[0] == "S"


def signal_while_writing(number, disposition):
    """Returns the status, and the files that are left."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "out").write_text("earlier")
        with subprocess.Popen(
                [*PARSE, "-o", "out"], cwd=folder, stdin=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(number, disposition)) as tool:
            wait_until(lambda: len(os.listdir(folder)) == 2)
            tool.send_signal(number)
            tool.communicate(b"count 7\n")
        return tool.returncode, {path.name: path.read_text()
                                 for path in Path(folder).iterdir()}


def test_signals():
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        status, files = signal_while_writing(number, signal.SIG_IGN)
        assert status == 0 and list(files) == ["out"], (number, status, files)
        assert '"value":7' in files["out"]
        assert signal_while_writing(number, signal.SIG_DFL) == (
            -number, {"out": "earlier"})


def test_input_that_does_not_block(command, text):
    reader, writer = os.pipe()
    os.set_blocking(reader, False)
    with subprocess.Popen(command, stdin=reader,
                          stdout=subprocess.PIPE) as tool:
        wait_until(lambda: is_waiting(tool))
        os.write(writer, text)
        os.close(writer)
        assert tool.stdout.read() == subprocess.check_output(command,
                                                             input=text)
    assert tool.returncode == 0


def test_output_that_does_not_block(command):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    filler = os.write(writer, bytes(1 << 20))
    with subprocess.Popen(command, stdout=writer) as tool:
        os.close(writer)
        wait_until(lambda: is_waiting(tool))
        with open(reader, "rb") as pipe:
            assert pipe.read()[filler:] == subprocess.check_output(command)
    assert tool.returncode == 0


test_signals()
test_input_that_does_not_block(PARSE, b"count 1\n")
test_input_that_does_not_block(["trace-tblgen", "-gen-docs"],
                               GRAMMAR.read_bytes())
test_output_that_does_not_block([*PARSE, GRAMMAR.with_suffix(".log")])
test_output_that_does_not_block(["trace-tblgen", "-gen-docs", GRAMMAR])
