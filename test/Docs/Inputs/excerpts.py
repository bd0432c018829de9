"""Checks that the code on a page is taken from the files in a folder."""

import re
import sys
from pathlib import Path

page, folder = map(Path, sys.argv[1:])
files = [path.read_text() for path in folder.rglob("*") if path.is_file()
         and "__pycache__" not in path.parts]
blocks = re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(), re.M | re.S)
excerpts = [text for language, text in blocks if language not in ("sh", "text")]
assert excerpts
for excerpt in excerpts:
    assert any(excerpt in text for text in files), excerpt
