"""Writes grammars that pass the model's limits, each beside its message."""

from pathlib import Path

HEAD = 'include "Trace.td"\ndef Toy : Dialect<"toy">;\n'
EXPANDS = "expands to more than 20000 elements"
NESTS = "nests more than 64 deep"
GRAMMAR = "the grammar expands to more than 500000 elements"


def write(name, message, text, head=HEAD):
    Path(name + ".td").write_text(head + text)
    Path(name + ".td.expected").write_text(message)


def chain(template, count):
    return "".join(
        template.replace("<N>", str(n)).replace("<LAST>", str(n - 1)) + "\n"
        for n in range(1, count + 1))


TEXT = 'def D0 : Fragment<"ab">;\n'
FIELD = 'def D0 : Fragment<"{n:%d};">;\n'
LINE = 'def D0 : Line<"line {n:%d}">;\n'
# A fragment, D12, of 4,096 fields.
WIDE = FIELD + chain('def D<N> : Fragment<"{a:D<LAST>}{b:D<LAST>}">;', 12)

write("doubled-splice", "'D13' " + EXPANDS,
      TEXT + chain('def D<N> : Fragment<"{D<LAST>}{D<LAST>}">;', 60))
write("doubled-struct", "'D13' " + EXPANDS,
      FIELD + chain('def D<N> : Fragment<"{a:D<LAST>}{b:D<LAST>}">;', 60))
write("doubled-value", EXPANDS, 'def D0 : Fragment<"{_:%d}">;\n' + chain(
    'def D<N> : Fragment<"{if a.b}{_:D<LAST>}{else}{_:D<LAST>}{end}">;', 60))
write("doubled-alternatives", EXPANDS, FIELD + chain(
    'def A<N> : Fragment<"a{x:D<LAST>}">; def B<N> : Fragment<"b{x:D<LAST>}">;'
    "def D<N> : OneOf<[A<N>, B<N>]>;", 60))
write("doubled-block", "'D14' " + EXPANDS,
      LINE + chain("def D<N> : Block<(seq D<LAST>:$a, D<LAST>:$b)>;", 60))
write("doubled-wide-block", "'B6' " + EXPANDS, WIDE
      + 'def B0 : Line<"line {d:D12}">;\n'
      + chain("def B<N> : Block<(seq B<LAST>:$a, B<LAST>:$b)>;", 13))

write("deep-splice", "'D64' " + NESTS,
      TEXT + chain('def D<N> : Fragment<"{D<LAST>}">;', 5000))
write("deep-struct", NESTS,
      FIELD + chain('def D<N> : Fragment<"{a:D<LAST>}">;', 5000))
write("deep-list", NESTS,
      FIELD + chain('def D<N> : List<D<LAST>, ","> { let nonEmpty = true; }',
                    5000))
write("deep-block", "'D65' " + NESTS,
      LINE + chain("def D<N> : Block<(seq D<LAST>:$a)>;", 5000))

write("many-lines", GRAMMAR,
      WIDE + chain('def L<N> : Line<"<N> {d:D12}">;', 5000))
write("many-blocks", GRAMMAR,
      LINE + chain("def D<N> : Block<(seq D<LAST>:$a, D<LAST>:$b)>;", 12)
      + chain("def B<N> : Block<(seq D12:$a)>;", 5000))

write("versions", "a dialect may have at most 64 versions",
      'def Toy : Dialect<"toy"> { let versions = ['
      + chain('"<N>",', 64) + '"last"]; }', 'include "Trace.td"\n')
write("flags", "a dialect may test at most 64 flags",
      chain('def L<N> : Line<"a{if head.f<N>}!{end}">;', 65))
