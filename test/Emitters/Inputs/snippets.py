"""Saves the code in a Markdown file.

A block that starts with a name, as in `// toy.td`, becomes that file. The `sh`
blocks become `script`, and the `text` blocks its `expected` output.
"""

import re
import sys
from pathlib import Path

blocks = re.findall(r"^```(\w+)\n(.*?)^```$",
                    Path(sys.argv[1]).read_text(encoding="utf-8"), re.M | re.S)
script = expected = ""
for language, text in blocks:
    if named := re.match(r"// ([\w.]+)\n", text):
        Path(named[1]).write_text(text, encoding="utf-8")
    elif language == "sh":
        script += text
    elif language == "text":
        expected += text
Path("script").write_text(script, encoding="utf-8")
Path("expected").write_text(expected, encoding="utf-8")
