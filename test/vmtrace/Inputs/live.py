"""Runs vmtrace on pipes that stay open, and on a terminal."""

import os
import pty
import select
import subprocess
import sys

PARSE = ["vmtrace", "parse", *sys.argv[1:]]
PATIENCE = 60


def test_each_record_appears_at_once():
    with subprocess.Popen(PARSE, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          bufsize=0) as tool:
        for value in range(3):
            tool.stdin.write(b"count %d\n" % value)
            assert select.select([tool.stdout], [], [], PATIENCE)[0]
            assert b'"value":%d' % value in tool.stdout.readline()


def feed_slowly(stderr, watched, rounds):
    """Returns what a long run has shown on `watched`, as soon as it does."""
    with subprocess.Popen(PARSE, stdin=subprocess.PIPE, stderr=stderr,
                          stdout=subprocess.DEVNULL, bufsize=0) as tool:
        for _ in range(rounds):
            tool.stdin.write(b"count 1\n" * 40000)
            if select.select([watched], [], [], 0.1)[0]:
                return os.read(watched, 1000)
    return b""


def test_progress_is_for_terminals():
    screen, terminal = pty.openpty()
    assert b"MB of <stdin>" in feed_slowly(terminal, screen, 10 * PATIENCE)
    reader, writer = os.pipe()
    assert feed_slowly(writer, reader, 8) == b""


test_each_record_appears_at_once()
test_progress_is_for_terminals()
