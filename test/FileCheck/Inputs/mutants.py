"""Checks that generated checks reject every mutant of the log they came from.

usage: mutants.py LOG [OPTION...]

A mutant has one covered record inserted, deleted or changed. The options go to
'vmtrace filecheck'. Of --where, only 'subject = NAME' is understood here.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

LOG, *OPTIONS = sys.argv[1:]


def option(name):
    return next((word.partition("=")[2] for word in OPTIONS
                 if word.startswith(f"--{name}=")), None)


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE,
                          text=True).stdout


def strings_of(value):
    if isinstance(value, dict):
        value = [inner for key, inner in value.items() if key[0] != "_"]
    if isinstance(value, list):
        return [text for inner in value for text in strings_of(inner)]
    return [value] if isinstance(value, str) else []


def is_covered(record, text):
    names = option("records")
    if names and record["_record"] not in names.split(","):
        return False
    if option("text") == "skip" and record["_record"] == "Text":
        return False
    if option("where"):
        name = option("where").partition("= ")[2]
        return record["_record"] != "Text" and f" {name} " in text
    return bool(text.strip())


def changes_of(record, text):
    """Each changes a word that no rerun would: of a string, or the last."""
    words = {word for string in strings_of(record)
             for word in re.findall(r"\b[A-Za-z]{3,}\b", string)}
    words.update(re.findall(r"\b[A-Za-z]+\b", text)[-1:])
    for word in sorted(words):
        if re.search(rf"\b{word}\b", text) and word.strip("abcdef"):
            yield re.sub(rf"\b{word}\b", f"in{word}", text, count=1)


def passes(texts):
    status = subprocess.run(
        ["FileCheck", "checks", "--allow-empty", "--dump-input=never"],
        input="".join(texts), text=True, capture_output=True).returncode
    assert status in (0, 1), "the checks are invalid"
    return status == 0


def mutants(records, texts):
    covered = [index for index, record in enumerate(records)
               if is_covered(record, texts[index])]
    for turn, index in enumerate(covered):
        text = texts[index]
        yield "deleted", index, texts[:index] + texts[index + 1:]
        for changed in changes_of(records[index], text):
            yield changed, index, [*texts[:index], changed, *texts[index + 1:]]
        for place in {0, index, len(texts)}:
            yield f"inserted at {place}", index, [*texts[:place], text,
                                                  *texts[place:]]
        # So that each gap also gets records that are unlike its neighbours.
        for place in range(turn, len(texts), len(covered)):
            yield f"inserted at {place}", covered[-1 - turn], [
                *texts[:place], texts[covered[-1 - turn]], *texts[place:]]


def texts_of(records):
    lines = Path(LOG).read_text().splitlines(keepends=True)
    starts = [record["_line"] - 1 for record in records]
    texts = ["".join(lines[start:end])
             for start, end in zip(starts, [*starts[1:], len(lines)])]
    for index, record in enumerate(records):
        if record.get("partial"):
            texts[index] = record["text"]
            texts[index + 1] = texts[index + 1][len(record["text"]):]
    return texts


def main():
    records = list(map(json.loads,
                       output("vmtrace", "parse", LOG).splitlines()))
    texts = texts_of(records)
    output("vmtrace", "filecheck", *OPTIONS, LOG, "-o", "checks")
    assert passes(texts)

    # Checks that fail on everything would reject the mutants too.
    others = [text for record, text in zip(records, texts)
              if text.endswith("\n") and not is_covered(record, text)]
    if others:
        assert passes(["hello\n", *others, *texts, *others])
        assert passes(text for text in texts if text not in others)
    if "--any-order" in OPTIONS:
        assert passes(reversed("".join(texts).splitlines(keepends=True)))

    count = 0
    for count, (what, index, mutant) in enumerate(mutants(records, texts), 1):
        assert not passes(mutant), f"line {records[index]['_line']}: {what}"
    assert count > 0
    print(f"{count} mutants fail")


main()
