"""Writes grammars that pass a limit, each with the error that it should get."""

from pathlib import Path

MANY = 100_000
NESTED = "nested more than 64 deep"
EXPANDS = "the grammar expands to more than 128 MiB"


def write(name, error, text):
    head = 'include "Trace.td"\ndef Toy : Dialect<"toy">;\n'
    Path(name + ".td").write_text(head + text)
    Path(name + ".td.expected").write_text(error)


def chain(line, count):
    return "".join(line.format(n=n + 1, last=n) + "\n" for n in range(count))


write("lists", NESTED, "defvar x = " + "[" * MANY)
write("dags", NESTED, "defvar x = " + "(seq " * MANY)
write("instances", NESTED, "defvar x = " + "A<" * MANY)
write("types", NESTED, "def X { " + "list<" * MANY)
write("lets", NESTED, "let a = 1 in {" * MANY)
write("comments", NESTED, "/* " * MANY)
write("groups", "groups are " + NESTED,
      'def X : Line<"' + "{opt}" * MANY + '">;')
write("variables", "this value is " + NESTED,
      "defvar v0 = (seq);" + chain("defvar v{n} = (seq v{last});", 1000))
write("fields", "working out this value takes more than 256 nested steps",
      "def X { int f0 = 0;" + chain("int f{n} = f{last};", 10_000)
      + "int a = f10000; }")
write("parents", "this derives from more than 64 classes",
      "class C0;" + chain("class C{n} : C{last};", 1000))

write("doubled-string", EXPANDS,
      'def X { string s0 = "ab";'
      + chain("string s{n} = s{last} # s{last};", 60) + "}")
write("doubled-list", EXPANDS,
      "defvar v0 = [1];" + chain("defvar v{n} = v{last} # v{last};", 60))
write("doubled-dag", EXPANDS,
      "defvar v0 = (seq);" + chain("defvar v{n} = (seq v{last}, v{last});", 60))
write("doubled-argument", EXPANDS,
      "class C0<string s> { string text = s; }"
      + chain("class C{n}<string s> : C{last}<s # s>;", 60))
write("doubled-defs", EXPANDS,
      "class C0<int n> { int m = n; }"
      + chain("class C{n}<int n> {{ C{last} a = C{last}<n>;"
              " C{last} b = C{last}<n>; }}", 60)
      + "def X : C60<1>;")

write("errors", "too many errors; the rest are not shown",
      chain("def X{n} : Lin{n};", MANY))
write("long-file", "'long-file.td' takes the grammar past 4 MiB",
      " " * (5 << 20))

for n in range(100):
    Path(f"{n}.inc").write_text(f'include "{n + 1}.inc"\n' * 2)
Path("100.inc").write_text("")
write("deep-includes", "includes are " + NESTED, 'include "0.inc"')
write("doubled-includes", "a grammar may have at most 1000 includes",
      'include "50.inc"')
