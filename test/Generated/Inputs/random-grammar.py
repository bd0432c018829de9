"""random-grammar.py SEED COUNT: writes random.td, and a log for each record.

A piece is its format, and a function that spells it for a version.
"""

import itertools
import random
import re
import sys
from pathlib import Path

random.seed(int(sys.argv[1]))
numbers = itertools.count()
definitions = []
pick = random.choice

TEXTS = [" ", " ", "  ", ",", ", ", "a", "ab", "b ", ":", "<", ">", "0x", "1",
         "-", ".", " (", ")", "a rather long literal, of more than one word"]
STRINGS = ["", "a", "ab", "b a", "1", "a1", "a, b", "a.b.a", "<a>", " ", "é",
           "a long string, long enough for two strides of a vector: a, b <a> 1"]
NESTED = ["", "a", "(a, b)", "a<b> [1]", "<(a) >", "(", "a) b", "')' a",
          "a (b) 1"]
ESCAPED = ["", "a", r"a\'b", r"\\", "a''", "', a", "\\"]
TOKENS = {"[ab]+": ["a", "abba"], "[a-z][a-z0-9. ]*": ["a", "a.b a1", "b" * 40],
          "[^,]*": ["", "a b", "é<a>"], "[0-9]{2}": ["12"],
          "[ab1]{1,3}": ["a1"], "[ab]?": ["", "b"]}
CONVERSIONS = ["%d", "%d", "%3d", "%-3d", "%03d", "%+d", "% d", "%.0d", "%u",
               "%x", "%08x", "%.1f", "%5.2f", "%-6.1f", "%.0f", "%g", "%,d",
               "%,.1f"]


def name():
    return f"f{next(numbers)}"


def define(body):
    definitions.append(f"def D{len(definitions)} : {body}")
    return f"D{len(definitions) - 1}"


def spell_number(conversion):
    value = pick([0, 1, 12, 171, 4096, 123456789, 2 ** 53])
    if conversion[-1] in "dfg" and random.random() < 0.2:
        value = -value
    if conversion == "%.0d" and value == 0:
        return ""
    value = value / 8 if conversion[-1] in "fg" else value
    if "," in conversion:
        return format(value, conversion[1:])
    return conversion % value


def literal():
    text = pick(TEXTS)
    return text, lambda version: text


def number():
    conversion = pick(CONVERSIONS)
    return f"{{{name()}:{conversion}}}", lambda _: spell_number(conversion)


def either_number():
    field = name()
    sides = pick([[("", "%d"), ("", "%3d")], [("0x", "%08x"), ("0x", "%x")],
                  [("", "%-3d"), ("", "%d")], [("1", "%d"), ("", "%d")]])
    new, old = (f"{text}{{{field}:{form}}}" for text, form in sides)
    return (f"{{since 2}}{new}{{else}}{old}{{end}}",
            lambda version: sides[version < 2][0]
            + spell_number(sides[version < 2][1]))


def string():
    return (f"{{{name()}:{pick(['%s', '%s', '%s longest'])}}}",
            lambda _: pick(STRINGS))


def balanced():
    words = pick(["balanced", "longest balanced", "balanced <>()'"])
    return f"{{{name()}:%s {words}}}", lambda _: pick(NESTED)


def escaped():
    escape = pick(["", " '"])
    return f"'{{{name()}:%s escaped{escape}}}'", lambda _: f"'{pick(ESCAPED)}'"


def token():
    pattern = pick(list(TOKENS))
    never = pick(["", '"a", "[ab]+1"'])
    definition = pick(
        [pattern, define(f'Token<"{pattern}"> {{ let never = [{never}]; }}')])
    return f"{{{name()}:{definition}}}", lambda _: pick(TOKENS[pattern])


def enum():
    known = random.sample(["a", "ab", "b", "a b", "1", "<a>"], 3)
    listed = ", ".join(f'"{spelling}"' for spelling in known)
    definition = define(
        f"Enum<[{listed}]> {{ let open = {pick(['true', 'false'])}; }}")
    return f"{{{name()}:{definition}}}", lambda _: pick(known + ["ba"])


def indent():
    return f"{{{name()}:indent 2}}", lambda _: "  " * random.randrange(3)


def optional(depth):
    (body, spell), (other, spell_other) = sequence(depth), sequence(depth)
    if random.random() < 0.6:
        other, spell_other = "", lambda _: ""
    return (f"{{opt {name()}}}{body}{other and '{else}'}{other}{{end}}",
            lambda version: pick([spell, spell_other])(version))


def versioned(depth):
    since = pick([2, 3])
    (new, spell_new), (old, spell_old) = sequence(depth), sequence(depth)
    return (f"{{since {since}}}{new}{{else}}{old}{{end}}",
            lambda version: (spell_new if version >= since else spell_old)(
                version))


def pad(depth):
    body, spell = sequence(depth)
    width = pick([-12, -4, 4, 12])
    varying = pick(["", "", "-" * (width < 0) + name()])
    return (f"{{pad {varying or width}}}{body}{{end}}",
            lambda version: "%*s" % (width, spell(version)))


def fragment(depth):
    parts = [sequence(depth), (",", lambda _: ","), number()]
    body, spell = join(random.sample(parts, 3))
    return define(f'Fragment<"{body}">;'), spell


def one_of(depth):
    alternatives = [fragment(depth) for _ in range(random.randint(2, 3))]
    names = ", ".join(definition for definition, _ in alternatives)
    return (f"{{{name()}:{define(f'OneOf<[{names}]>;')}}}",
            lambda version: pick(alternatives)[1](version))


def repeated(depth):
    element, spell = fragment(depth)
    separator = pick(["", " ", ", "])
    definition = define(f'List<{element}, "{separator}"> '
                        f"{{ let nonEmpty = {pick(['true', 'false'])}; }}")
    return (f"{{{name()}:{definition}}}",
            lambda version: separator.join(
                spell(version) for _ in range(pick([0, 1, 1, 2, 3, 17]))))


def pairs():
    x, y, z = name(), name(), name()
    definition = define(
        f'Pairs<"{{since 2}}{x}=%.1f{{else}}{x}=%.0f{{end}} '
        f'{{since 3}}{y}=%d%% {{end}}{z}=%s">;')
    return f"{{{name()}:{definition}}}", lambda version: " ".join(
        pair for pair in [
            f"{x}={spell_number('%.1f' if version >= 2 else '%.0f')}",
            f"{y}={spell_number('%d')}%" * (version >= 3), f"{z}=ab"]
        if pair and random.random() < 0.9)


def line_break():
    return "\\n", lambda _: "\n"


def join(pieces):
    return ("".join(text for text, _ in pieces),
            lambda version: "".join(spell(version) for _, spell in pieces))


def piece(depth):
    if depth > 0 and random.random() < 0.45:
        return pick([optional, optional, versioned, pad, one_of, repeated])(
            depth - 1)
    return pick([literal] * 5 + [number] * 2
                + [either_number, string, string, token, token, enum,
                   balanced, escaped])()


def sequence(depth):
    return join([piece(depth) for _ in range(random.randint(1, 3))])


def long_opening():
    pieces = []
    while sum(text.count("{") for text, _ in pieces) < 45:
        candidate = pick([optional, versioned, pad])(1)
        if not re.search("OneOf|List", "".join(
                definitions[int(number)]
                for number in re.findall(r":D(\d+)", candidate[0]))):
            pieces += [candidate, ("|", lambda _: "|")]
    return join(pieces)


def line(opening):
    pieces = [opening or sequence(2), literal(), sequence(2)]
    rare = pick([None] * 5 + [indent, pairs, line_break])
    if rare:
        pieces.insert(random.randint(1, 2), rare())
    return join(pieces)


def damage(text):
    place = random.randint(0, len(text))
    return pick([
        text, text, text, re.sub(" +", " ", text).strip(), text + "\r",
        text + pick([" ", "   "]), text.replace(".", ","),
        text[:place] + text[place + 1:],
        text[:place] + pick(TEXTS + ["\t"]) + text[place:]])


for index in range(int(sys.argv[2])):
    if index % 20 == 0:
        shared = long_opening()
    text, spell = line(shared if index % 20 < 3 else None)
    definitions.append(f'def L{index} : Line<"{text}">;')
    Path(f"L{index}.log").write_text(
        "".join(damage(spell(random.randint(1, 3))) + "\n" for _ in range(300)),
        encoding="utf-8")

Path("random.td").write_text(
    'include "Trace.td"\n'
    'def Random : Dialect<"random-lines"> { let versions = ["1", "2", "3"]; }\n'
    + "\n".join(definitions) + "\n", encoding="utf-8")
