"""Reads logs as Docker, journalctl and other shippers write them."""

import gzip
import json

from stored import assert_holds, assert_is_live, read

PIECE = 16 * 1024


def line(fields, **style):
    return json.dumps(fields, **style).encode() + b"\n"


def docker(text, stream="stdout", **more):
    fields = {"log": text, "stream": stream, **more,
              "time": "2026-03-04T10:15:00.441000123Z"}
    return line(fields, separators=(",", ":")).replace(b"<", b"\\u003c")


def journal(message, **more):
    return line({"__CURSOR": "s=1", "MESSAGE": message, "_PID": "812", **more})


def test_docker():
    text = 'count 1\r\n\n<"\\\t\u00e9\U0001f600\ncount 2\nlast'
    log = b"".join(docker(each, attrs={"tag": "}"})
                   for each in text.splitlines(keepends=True))
    for saved in (log, gzip.compress(log), log.replace(b"\n", b"\r\n\r\n"),
                  log.decode().encode("utf-8-sig"), bytes(100000) + log,
                  log.decode().encode("utf-16"), log[:-1]):
        reading = read(saved)
        assert reading.counts() == [1, 2] and reading.messages == "", reading
        assert reading.text().lstrip(b"\0") == text.encode()
    assert_is_live(docker(f"count {value}\n") for value in range(3))


def test_pieces():
    """Another stream's line may come between the pieces of a long one."""
    long = f"[moved {'x' * 2 * PIECE} by 12 to r1]\n"
    first, second, last = long[:PIECE], long[PIECE:2 * PIECE], long[2 * PIECE:]
    cut = {"_STREAM_ID": "a", "_LINE_BREAK": "line-max"}
    partial = {"PRIORITY": "6", "CONTAINER_PARTIAL_MESSAGE": "true"}
    dockers = [docker(first), docker("count 1\n", "stderr"), docker(second),
               docker(last)]
    for entries, options in (
            (dockers, []), (dockers, ["--text-key=log"]),
            ([journal(first, **cut), journal("count 1", _STREAM_ID="b"),
              journal(second, **cut), journal(last[:-1], _STREAM_ID="a")], []),
            ([journal(first, **partial), journal("count 1", PRIORITY="3"),
              journal(second, **partial), journal(last[:-1], PRIORITY="6")],
             [])):
        reading = assert_holds(b"".join(entries),
                               b"count 1\n" + long.encode(), *options)
        assert b'"delta":12' in reading.output

    assert_holds(docker("out") + docker("err", "stderr"), b"out\nerr")
    endless = docker("x" * PIECE) * 70
    assert read(endless + docker("count 1\n", "stderr")).counts() == [1]
    assert_holds(endless, b"x" * PIECE * 70)


def test_journal():
    log = (journal("count 1") + journal(list(b"\x1b[31m\xff")) + journal("")
           + line({"__CURSOR": "s=2", "_COMM": "quiet"})
           + journal(["count 2", list(b"count 3")], _TAGS=["a", None, [7]]))
    text = b"count 1\n\x1b[31m\xff\n\ncount 2\ncount 3\n"
    pretty = b"".join(line(json.loads(entry), indent="\t")
                      for entry in log.splitlines())
    sequence = b"".join(b"\x1e" + entry for entry in log.splitlines(True))
    for saved in (log, pretty, sequence):
        reading = assert_holds(saved, text)
        assert reading.counts() == [1, 2, 3] and reading.messages == ""
    assert_is_live(journal(f"count {value}") for value in range(3))

    reading = assert_holds(journal("count 1") + journal(None) * 2, b"count 1\n")
    assert "<stdin>:2: warning: journalctl left out" in reading.messages
    assert "--all (2 in all)" in reading.messages


def test_other_lines_are_kept():
    one, two = docker("count 1\n"), docker("count 2\n")
    for stray in (one[:20] + b"\n", b"prose\n", journal([256]),
                  b'{"log":' + b"[" * 100000 + b"\n", one[:-1] + two):
        reading = assert_holds(one + stray + two,
                               b"count 1\n" + stray + b"count 2\n")
        assert "<stdin>:2: warning: this line is read as" in reading.messages
    reading = assert_holds(one[30:] + one + two,
                           one[30:] + b"count 1\ncount 2\n")
    assert "<stdin>:1: warning: this line is read as" in reading.messages


def test_plain_logs_stay_as_they_are():
    entry = docker("count 2\n")
    for text in (b"count 1\n" + entry + b"count 3\n", b"count 1\n" + entry,
                 b"count 1\n" * 10 + entry * 2, b"{\n  open\ncount 1\n",
                 line({"log": "a", "time": 1}), line({"MESSAGE": "a", "b": 1})):
        assert_holds(text, text)


def test_keys_that_a_shipper_added():
    log = (docker("count 1", kubernetes={}) + docker("count 2\n", pod="a")
           + journal("count 3", host="web1"))
    assert_holds(log, b"count 1\ncount 2\ncount 3\n")


def test_text_key():
    shipped = line({"message": "count 1", "host": "web1"})
    for log in (shipped, shipped * 20):
        assert read(log).messages.count("give --text-key=message") == 1
    assert read(shipped + b"count 2\n").messages == ""

    log = (line({"a": {"b": "count 1"}}) + b"count 2\n"
           + line({"a.b": "count 3\n"}) + line({"a": 4}))
    reading = assert_holds(log, b'count 1\ncount 2\ncount 3\n{"a": 4}\n',
                           "--text-key=a.b")
    assert reading.counts() == [1, 2, 3] and reading.messages == ""
    assert "no line is a JSON object with text in 'c'" in assert_holds(
        log, log, "--text-key=c").messages


test_docker()
test_pieces()
test_journal()
test_other_lines_are_kept()
test_plain_logs_stay_as_they_are()
test_keys_that_a_shipper_added()
test_text_key()
