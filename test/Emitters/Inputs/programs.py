"""Writes the programs that print one record from the values on their input.

`emit.cpp`, `emit.c`, `emit.rs` and `Emit.java` fill an emitter's struct, and
`call.cpp` and `call.c` use its call with arguments. `printf.c` and
`Format.java` call their language's own formatter.
"""

import re
import shutil
import struct
from collections import namedtuple
from pathlib import Path

# `path` is a member, or `member:Type.member` within a struct. It ends in `?`
# if it is optional. `value` is a constant, or else one is read for `letter`.
# Besides printf's letters, `a` is ASCII text, `*` a width and `.` a precision.
Field = namedtuple("Field", "path letter value c_type", defaults=[None, None])

CONVERSION = re.compile(r"%([-+ #0]*\d*(?:\.(\d+))?)([a-zX%])")


def conversions(text):
    """The precision and the letter of each conversion in a printf string."""
    return [(precision, letter)
            for _, precision, letter in CONVERSION.findall(text)
            if letter != "%"]


def write_values(rows):
    def spell(value):
        if isinstance(value, float):
            (value,) = struct.unpack("<Q", struct.pack("<d", value))
        return value if isinstance(value, str) else f"{value:x}"

    Path("values").write_text(
        "".join(spell(value) + "\n" for row in rows for value in row),
        encoding="utf-8")


def member_path(field):
    return re.sub(r":\w+|\?", "", field.path)


def read(field, source=""):
    if field.value:
        return field.value
    signed = "Bits" if source == "Samples." else "Signed"
    readers = {"sac": "Text", "feg": "Real", "d*.": signed, "!": "Cut"}
    reader = next((name for letters, name in readers.items()
                   if field.letter in letters), "Bits")
    return f"{source}next{reader}()"


def with_texts_cut(fields):
    """Only C has a member for the precision of `%.*s`."""
    return [field._replace(letter="!") if before.letter == "." else field
            for before, field in zip([Field("", "")] + fields, fields)
            if field.letter != "."]


def declare_arguments(fields):
    """The statements that read each into a variable, and the list of those."""
    types = {"s": "const char *", "p": "void *", "d": "int64_t",
             "f": "double", "e": "double", "g": "double"}
    body = ""
    for index, field in enumerate(fields):
        c_type = field.c_type or types.get(field.letter, "uint64_t")
        step = {"p": "(uintptr_t)", "c": "*"}.get(field.letter, "")
        body += f"{c_type} v{index} = ({c_type}){step}{read(field)};\n"
    return body, "".join(f", v{index}" for index in range(len(fields)))


def write_c(path, header, sink, body):
    Path(path).write_text(f"""#include {header}
#include "Samples.h"
int main(void) {{
{sink}
while (hasNext()) {{
{body}
}} }}
""")


def write_java(name, body):
    Path(name + ".java").write_text(f"""final class {name} {{
public static void main(String[] arguments) {{
while (Samples.hasNext()) {{
{body}
}}
Samples.out.flush(); }} }}
""")


def write_emitting_programs(dialect, record, fields):
    prefix = dialect.replace("-", "_")
    fill = "".join(f"r.{member_path(field)} = {read(field)};\n"
                   for field in fields)
    write_c("emit.cpp", '"emitter.hpp"',
            "auto sink = tracegen::Sink::toFile(stdout);",
            f"{prefix}::emit::{record} r;\n{fill}print(sink, r);")

    flags = "".join(
        "r." + re.sub(r"(\w+)$", r"has_\1", member_path(field)) + " = true;\n"
        for field in fields if "?" in field.path and field.letter != "s")
    write_c("emit.c", '"emitter.h"',
            "tracegen_sink sink = tracegen_to_file(stdout);",
            f"static {prefix}_{record} r;\n{flags}{fill}"
            f"{prefix}_print_{record}(&sink, &r);")

    emitter = dialect.title().replace("-", "") + "Emitter"
    body = f"{emitter}.{record} r = new {emitter}.{record}();\n"
    for member, shape in sorted(set(
            re.findall(r"(\w+):(\w+)", " ".join(f.path for f in fields)))):
        body += (f"{emitter}.{shape} {member} = new {emitter}.{shape}();\n"
                 f"r.{member}({member});\n")
    for field in with_texts_cut(fields):
        owner = "" if ":" in field.path else "r."
        body += f"{owner}{member_path(field)}({read(field, 'Samples.')});\n"
    write_java("Emit", body + f"new {emitter}(Samples.out).print(r);")
    Path("java-file").write_text(emitter + ".java")

    fill = "".join(
        f"r.{member_path(field)} = {read(field, 'samples.')}.into();\n"
        for field in with_texts_cut(fields))
    shutil.copy(Path(__file__).with_name("samples.rs"), ".")
    Path("emit.rs").write_text(f"""mod emitter;
mod samples;
fn main() {{
let mut samples = samples::Samples::read();
while samples.hasNext() {{
let mut r = emitter::{record}::default();
{fill}r.print(&mut std::io::stdout()).unwrap();
}} }}
""")


def write_calling_programs(dialect, record, fields):
    body, arguments = declare_arguments(fields)
    write_c("call.cpp", '"emitter.hpp"',
            "auto sink = tracegen::Sink::toFile(stdout);",
            f"{body}{dialect}::emit::print{record}(sink{arguments});")
    write_c("call.c", '"emitter.h"',
            "tracegen_sink sink = tracegen_to_file(stdout);",
            f"{body}{dialect}_emit_{record}(&sink{arguments});")


def write_formatting_programs(text, fields):
    """`text` has a conversion for each field that is not a constant."""
    fields = [field for field in fields if not field.value]
    literal = '"' + text.replace("\n", "\\n") + '\\n"'
    body, arguments = declare_arguments(fields)
    wide = literal if fields[0].c_type else CONVERSION.sub(
        lambda match: f"%{match[1]}j{match[3]}" if match[3] in "duxX"
        else match[0], literal)
    write_c("printf.c", "<stddef.h>", "", body + f"printf({wide}{arguments});")
    arguments = "".join(", " + read(field, "Samples.") for field in fields)
    write_java("Format", f"Samples.print({literal}{arguments});")
