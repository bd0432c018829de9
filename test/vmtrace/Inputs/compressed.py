"""Reads each compressed format whole, damaged, and from a live pipe."""

import bz2
import gzip
import lzma
import subprocess
import zlib

from stored import assert_holds, assert_is_live, read


def zstd(data, *options):
    return subprocess.check_output(["zstd", "-c", *options], input=data)


def log_of(values):
    return b"".join(b"count %d\n" % value for value in values)


def flip(data, index):
    changed = bytearray(data)
    changed[index] ^= 0x10
    return bytes(changed)


def end_of_xz_block(data):
    """The footer gives the size of the index, which follows the block."""
    return -12 - 4 * (int.from_bytes(data[-8:-4], "little") + 1)


# Each format's compressor, and where one byte of a member's checksum is.
FORMATS = {
    "gzip": (gzip.compress, lambda data: -6),
    "zstd": (zstd, lambda data: -2),
    "xz": (lambda data: lzma.compress(data, preset=1),
           lambda data: end_of_xz_block(data) - 2),
    "bzip2": (lambda data: bz2.compress(data, 1), lambda data: -2),
}
SHORT = log_of(range(3))
# Several blocks in any format, and several of vmtrace's reads.
VALUES = [n * n * 7919 % 10**9 for n in range(25000)]
LONG = log_of(VALUES)


def assert_damaged(data, message):
    reading = read(data)
    assert reading.status == 1 and message in reading.messages, reading.messages
    assert reading.messages.count("error") == 1
    return reading


def test_format(name, compress, find_checksum):
    short, long = compress(SHORT), compress(LONG)
    assert assert_holds(long, LONG).counts() == VALUES
    members = [compress(b"count 1"), compress(b""), compress(b"2\n"), bytes(8)]
    assert read(b"".join(members)).counts() == [12]
    assert_is_live(compress(log_of([value])) for value in range(3))

    cut_short = f"the {name} data is cut short"
    counts = assert_damaged(long[:len(long) * 3 // 4], cut_short).counts()
    assert len(counts) > len(VALUES) // 3 and counts == VALUES[:len(counts)]
    assert assert_damaged(short[:-1], cut_short).counts() == [0, 1, 2]
    assert assert_damaged(short + short[:5], cut_short).counts() == [0, 1, 2]
    assert assert_damaged(short[:3], cut_short).counts() == []

    for data, values in ((short, [0, 1, 2]), (long, VALUES)):
        wrong = flip(data, find_checksum(data))
        assert assert_damaged(wrong, "fails its checksum").counts() == values
    assert_damaged(flip(long, len(long) // 2), f"the {name} data")
    assert assert_damaged(short + flip(short, 0),
                          "followed by other bytes").counts() == [0, 1, 2]


def test_cut_gzip_gives_all_that_zlib_can():
    cut = gzip.compress(LONG)[:70001]
    assert read(cut).text() == zlib.decompressobj(31).decompress(cut)


def test_one_live_member():
    writer = zlib.compressobj(wbits=31)
    assert_is_live(writer.compress(log_of([value]))
                   + writer.flush(zlib.Z_SYNC_FLUSH) for value in range(3))


def test_layers():
    assert_holds(zstd(gzip.compress(SHORT)), SHORT)
    assert_holds(gzip.compress(SHORT) + zstd(SHORT), SHORT * 2)
    assert_holds(gzip.compress(SHORT.decode().encode("utf-16")), SHORT)
    metadata = b"\x5e\x2a\x4d\x18\x02\0\0\0hi"
    assert_holds(metadata + zstd(SHORT), SHORT)


def test_windows():
    assert_holds(zstd(SHORT, "--long"), SHORT)
    assert_damaged(zstd(SHORT, "--long=28"), "a window of more than 128 MiB")
    # The block's header declares 1 GiB.
    data = bytearray(lzma.compress(SHORT, preset=1))
    data[16] = 36
    data[20:24] = zlib.crc32(data[12:20]).to_bytes(4, "little")
    assert_damaged(data, "a window of more than 128 MiB")


def test_text_that_starts_like_a_format():
    for text in (b"BZh9 is no archive\n", b"(", b"\x1f\n", b"P*M\n"):
        assert_holds(text, text)
    assert "a zip file" in assert_holds(b"PK\3\4\n", b"PK\3\4\n").messages


for name, (compress, find_checksum) in FORMATS.items():
    test_format(name, compress, find_checksum)
test_cut_gzip_gives_all_that_zlib_can()
test_one_live_member()
test_layers()
test_windows()
test_text_that_starts_like_a_format()
