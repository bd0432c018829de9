#!/usr/bin/env python3
"""Runs a lit test's RUN lines and rewrites its CHECK lines to match."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # The modules lie beside this file, or in ../share once it is installed.
    folder = Path(__file__).resolve().parent
    sys.path.append(str(folder.parent / "share" / "tracegen"))
    sys.dont_write_bytecode = True
    from trace_checks.main import main
    sys.exit(main(folder))
