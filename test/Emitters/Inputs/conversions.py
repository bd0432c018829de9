"""Writes a grammar of seeded conversions, and the programs that print it."""

import random
import sys
from pathlib import Path

import programs
import samples

style = sys.argv[1]
generator = random.Random(1)


# glibc loses the zeros of a %#g that rounds up into an exponent.
FLAGS = {"d": "-+ 0", "u": "-0", "x": "-#0", "X": "-#0", "p": "-",
         "f": "-+ #0", "e": "-+ #0", "g": "-+ 0"}


def conversion():
    letter = generator.choice("duxXpfffeg" if style == "C" else "dxXfffeg")
    flags = {flag for flag in FLAGS[letter] if generator.random() < 0.2}
    width = generator.choice(["", "", "6", "13", "30"])
    precision = generator.choice(["", ".0", ".1", ".2", ".3", ".9", ".20"])
    if letter not in ("duxXfeg" if style == "C" else "feg"):
        precision = ""
    if style == "Java":
        # Java refuses the flags that C ignores.
        flags -= set("-0" if not width else "0" if "-" in flags else "")
        flags -= set(" " if "+" in flags else "")
    return "%" + "".join(sorted(flags)) + width + precision + letter


specs = [conversion() for _ in range(100)]
holes = "".join(f"{{v{index}:{spec}}}|\\n" for index, spec in enumerate(specs))
Path("Toy.td").write_text(f"""include "Trace.td"
def Toy : Dialect<"toy"> {{ let printf = {style}; }}
def All : Line<"all {holes}end">;
""")

fields = [programs.Field(f"v{index}", spec[-1])
          for index, spec in enumerate(specs)]
programs.write_emitting_programs("toy", "All", fields)
programs.write_formatting_programs(
    "all " + "".join(spec + "|\n" for spec in specs) + "end", fields)
programs.write_values(samples.rows(fields, 200))
