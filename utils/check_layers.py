#!/usr/bin/env python3
"""Checks that includes run one way between the folders of a library."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A folder may include itself and those before it.
LAYERS = {
    "runtime/lib": ["Support", "Input", "Values", "Print", "Dispatch", "Match",
                    "Read", "Events", "Json"],
    "generator": ["Support", "Syntax", "Model", "Lower", "Automata", "Synth",
                  "Analysis", "Diff", "Draft", "Backend"],
}
INCLUDE = re.compile(r'^#include "([^"/]+)/', re.MULTILINE)


def faults_in(library: Path, layers: list[str]) -> Iterator[str]:
    for path in sorted(library.glob("*/**/*")):
        if path.suffix not in (".h", ".cpp"):
            continue
        own = path.relative_to(library).parts[0]
        if own not in layers:
            yield f"{path}: {own} has no place among the layers"
            continue
        for folder in INCLUDE.findall(path.read_text(encoding="utf-8")):
            if folder == ".." or folder in layers[layers.index(own) + 1:]:
                yield f"{path}: {own} may not include {folder}"


def main() -> int:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else ".")
    faults = [fault for library, layers in LAYERS.items()
              for fault in faults_in(root / library, layers)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
