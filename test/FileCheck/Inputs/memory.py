"""Compares the memory that 'vmtrace filecheck' takes for two sizes of log."""

import os
import re
import subprocess
import sys
from pathlib import Path

SAMPLE = Path(sys.argv[1]).read_text()
LOG = Path(sys.argv[2])


def peak_bytes(copies, *options):
    with LOG.open("w") as log:
        for copy in range(copies):
            text = SAMPLE.replace("JSFunction ", f"JSFunction f{copy}")
            log.write(re.sub(r"0x\w{4}", f"0x{copy + 0x1000:x}", text))
    process = subprocess.Popen(["vmtrace", "filecheck", LOG, *options],
                               stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss * 1024


for options in [[], ["--text=skip"]]:
    added = peak_bytes(1500, *options) - peak_bytes(500, *options)
    per_line = added / (1000 * SAMPLE.count("\n"))
    print(f"{per_line:.0f} bytes a line", *options)
    assert per_line < 1000
