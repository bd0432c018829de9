"""A test's text, and writing it so that it is never lost."""

from __future__ import annotations

import codecs
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """Why a test cannot be updated. `details` follow the message."""

    def __init__(self, message: str, line: int = 0, details: str = "") -> None:
        super().__init__(message)
        self.line = line
        self.details = details


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


@dataclass(frozen=True)
class Test:
    path: Path
    lines: list[str]
    line_end: str
    byte_order_mark: bytes

    @staticmethod
    def read(path: Path) -> Test:
        data = path.read_bytes()
        mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        text = decode(data[len(mark):])
        return Test(path.absolute(), re.findall(r".*\n|.+", text),
                    "\r\n" if "\r\n" in text else "\n", mark)

    def data(self) -> bytes:
        return self.byte_order_mark + encode("".join(self.lines))

    def write(self) -> None:
        """Replaces the file in one step, so a full disk leaves it whole."""
        target = self.path.resolve()
        if not os.access(target, os.W_OK):
            raise Failure("the test is read-only")
        descriptor, name = tempfile.mkstemp(dir=target.parent, prefix=".")
        try:
            with open(descriptor, "wb") as file:
                file.write(self.data())
            shutil.copymode(target, name)
            os.replace(name, target)
        finally:
            Path(name).unlink(missing_ok=True)

    def comment(self) -> str:
        """Returns what stands before the first RUN, such as '// '."""
        for line in self.lines:
            if "RUN:" in line:
                return line.partition("RUN:")[0]
        return ""
