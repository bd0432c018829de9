"""Runs the `console` examples of a page, on its `tablegen` blocks.

`$ cat FILE` makes that file. Any other command must print the lines below it.
"""

import re
import subprocess
import sys
from pathlib import Path

blocks = re.findall(r"^```(\w+)\n(.*?)^```$",
                    Path(sys.argv[1]).read_text(), re.M | re.S)
for language, text in blocks:
    if language == "tablegen":
        with open(text.split()[1], "a") as grammar:
            grammar.write(text)

commands = 0
for language, text in blocks:
    if language != "console":
        continue
    for command, output in re.findall(
            r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
        if command.startswith("cat "):
            Path(command.split()[1]).write_text(output)
            continue
        shell = ["bash", "-o", "pipefail", "-c", command]
        done = subprocess.run(shell, check=True,
                              stdout=subprocess.PIPE, text=True)
        assert done.stdout == output, f"{command}\n{done.stdout}"
        commands += 1
print(commands, "commands")
