"""Writes a grammar of seeded conversions, and the programs that print it.

C and C++ give the emitter's call the very arguments that printf gets.
"""

import random
import sys
from pathlib import Path

import programs
import samples
from programs import Field

style = sys.argv[1]
generator = random.Random(1)

# glibc loses the zeros of a %#g that rounds up into an exponent.
FLAGS = {"d": "-+ 0", "u": "-0", "o": "-#0", "x": "-#0", "X": "-#0", "p": "-",
         "f": "-+ #0", "e": "-+ #0", "g": "-+ 0", "s": "-", "c": "-"}

# A grammar's length, printf's, and the types of a signed and an unsigned
# argument. VMs pass an int for anything narrower, whatever its sign.
LENGTHS = [("", "j", "int64_t", "uint64_t")] * 3 + [
    ("hh", "hh", "int", "int"), ("h", "h", "int", "int"),
    ("w32", "", "int", "int"), ("I32", "", "int", "unsigned"),
    ("l", "l", "long", "unsigned long"), ("z", "z", "ptrdiff_t", "size_t")]
TYPES = {"p": "void *", "s": "const char *", "c": "char"}


def conversion(name):
    """The grammar's spelling, printf's, and the arguments."""
    letters = "dduoxxXpfffegsc" if style == "C" else "doxXfffeg"
    letter = generator.choice(letters)
    flags = {flag for flag in FLAGS[letter] if generator.random() < 0.2}
    width = generator.choice(["", "", "6", "13", "30", "40", "*"])
    precision = generator.choice(["", ".0", ".1", ".2", ".3", ".9", ".20"])
    if letter == "s":
        precision = generator.choice([precision, ".*"])
    elif letter not in ("duoxXfeg" if style == "C" else "feg"):
        precision = ""
    if style == "Java":
        # Java has no `*`, and refuses the flags that C ignores.
        width = width.strip("*")
        flags -= set("-0" if not width else "0" if "-" in flags else "")
        flags -= set(" " if "+" in flags else "")
    flags -= set("0" if width == "*" else "")

    ours, theirs, c_type = "", "", TYPES.get(letter, "double")
    if letter in "duoxX" and style == "C":
        ours, theirs, *c_types = generator.choice(LENGTHS)
        c_type = c_types[letter != "d"]
    arguments = [Field(name + "_width", "*", c_type="int")] * (width == "*")
    if precision == ".*":
        arguments += [Field(name + "_precision", ".", c_type="int")]
    arguments += [Field(name, "a" if letter == "s" else letter, c_type=c_type)]
    start = "%" + "".join(sorted(flags)) + width + precision
    hole = f"{{{name}:{start}{ours}{letter}}}"
    return hole, start + theirs + letter, arguments


holes, specs, arguments = zip(*(conversion(f"v{index}")
                                for index in range(160)))
fields = sum(arguments, [])
body = "".join(hole + "|\\n" for hole in holes)
Path("Toy.td").write_text(f"""include "Trace.td"
def Toy : Dialect<"toy"> {{ let printf = {style}; }}
def All : Line<"all {body}end">;
""")

programs.write_emitting_programs("toy", "All", fields)
if style == "C":
    programs.write_calling_programs("toy", "All", fields)
programs.write_formatting_programs(
    "all " + "".join(spec + "|\n" for spec in specs) + "end", fields)
programs.write_values(samples.rows(fields, 200))
