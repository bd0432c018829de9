"""Compares -check and -diff with exhaustive search: exhaustive.py SEED COUNT

The grammars are random, and so small that every record can be listed. Each is
printed here, and read by the engine.
"""

import itertools
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

NUMBERS = [0, 1, 2, 11, 12, 21, 111, 1111]


def words(letters, least, most):
    return ["".join(word) for size in range(least, most + 1)
            for word in itertools.product(letters, repeat=size)]


def make_piece(name, depth=0):
    """Returns a format, and each text that it prints with the text's fields."""
    kind = random.choice(
        ["text", "text", "token", "number", "group"][:5 - depth])
    if kind == "text":
        text = random.choice(words("ab1,", 1, 2))
        return text, [(text, {})]
    if kind == "token":
        letters = random.choice(["a", "ab", "b1", "ab1", "a,"])
        least = random.randint(1, 2)
        most = random.randint(least, 2)
        return (f"{{{name}:[{letters}]{{{least},{most}}}}}",
                [(word, {name: word}) for word in words(letters, least, most)])
    if kind == "number":
        return f"{{{name}:%u}}", [(str(n), {name: str(n)}) for n in NUMBERS]
    inner, texts = make_piece(name, 1)
    flag = "has_" + name
    return (f"{{opt {flag}}}{inner}{{end}}",
            [("", {flag: "False"})]
            + [(text, {flag: "True", **fields}) for text, fields in texts])


def make_line():
    return [make_piece(f"f{index}") for index in range(random.randint(1, 3))]


def save(grammar, path):
    head = 'include "Trace.td"\ndef T : Dialect<"t">;\n'
    Path(path).write_text(head + "".join(
        f'def {name} : Line<"<{"".join(piece[0] for piece in pieces)}>">'
        " { let midLine = false; }\n"
        for name, pieces in grammar.items()))


def all_records(grammar):
    for name, pieces in grammar.items():
        for parts in itertools.product(*(texts for _, texts in pieces)):
            fields = {"_record": name}
            for _, more in parts:
                fields.update(more)
            yield "<" + "".join(text for text, _ in parts) + ">", fields


def read(path, records):
    parsed = subprocess.run(
        ["vmtrace", "parse", "--grammar=" + path], check=True, text=True,
        input="".join(line + "\n" for line, _ in records), capture_output=True)
    readings = [{key: str(value) for key, value in json.loads(line).items()
                 if key == "_record" or key[0] != "_"}
                for line in parsed.stdout.splitlines()]
    assert len(readings) == len(records)
    return readings


def tblgen(*arguments):
    done = subprocess.run(["trace-tblgen", *arguments], capture_output=True,
                          text=True)
    assert "error" not in done.stderr, done.stderr
    return done


def change(grammar):
    if random.random() < 0.3:
        return {"New": make_line(), **grammar}
    name = random.choice(list(grammar))
    pieces = list(grammar[name])
    index = random.randrange(len(pieces) + 1)
    pieces[index:index + 1] = [make_piece(f"f{index}")]
    return {**grammar, name: pieces}


def names_in(pieces):
    return {"_record"} | {name for _, texts in pieces for _, fields in texts
                          for name in fields}


random.seed(int(sys.argv[1]))
verdicts = Counter()
for _ in range(int(sys.argv[2])):
    old = {name: make_line() for name in "AB"[:random.randint(1, 2)]}
    new = change(old)
    save(old, "old.td")
    save(new, "new.td")
    grammars = Path("old.td").read_text() + Path("new.td").read_text()
    records = list(all_records(old))
    sound = [(line, fields) for (line, fields), reading
             in zip(records, read("old.td", records)) if reading == fields]

    warnings = tblgen("-check", "old.td").stderr
    if "not proved" in warnings:
        verdicts["check: not proved"] += 1
    else:
        assert bool(warnings) == (sound != records), grammars + warnings
        verdicts["ambiguous" if warnings else "unambiguous"] += 1

    broken = []
    for (line, fields), reading in zip(sound, read("new.td", sound)):
        name = fields["_record"]
        if any(reading.get(key) != fields.get(key)
               for key in names_in(old[name]) & names_in(new[name])):
            broken.append(line)
    review = tblgen("-diff=old.td", "new.td").stdout
    answer = "yes" if "in all" not in review else review.split(
        "in all")[1].splitlines()[1].split(":")[1].strip()
    assert answer != ("yes" if broken else "no"), (grammars + review, broken)
    verdicts[answer] += 1

print(dict(verdicts))
count = int(sys.argv[2])
for verdict in "ambiguous", "unambiguous", "yes", "no":
    assert verdicts[verdict] >= count / 20
assert verdicts["check: not proved"] + verdicts["not proved"] <= count / 20
