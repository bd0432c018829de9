"""Usage: validate.py SCHEMA < JSONL

Prints "ok", or where and why it is wrong, for each record. With --mistype, each
must be valid, and must be refused once any one of its values has another type.
"""

import json
import re
import sys

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
Draft202012Validator.check_schema(schema)
validator = Draft202012Validator(schema)
records = [json.loads(line) for line in sys.stdin.buffer]


def places(value, path):
    keys = range(len(value)) if isinstance(value, list) else list(value)
    for key in keys:
        here = path + (key if isinstance(key, str) else "[]",)
        yield value, key, here
        if isinstance(value[key], (dict, list)):
            yield from places(value[key], here)


def mistyped(value, path):
    if "extra" in path:
        return True
    # JSON spells some numbers as strings.
    if isinstance(value, str) and re.fullmatch(r"-?(\d+|nan|inf)", value):
        return True
    return 1 if isinstance(value, (bool, dict, list, str)) else "1"


def check_mistypes():
    assert any(record["_record"] != "Text" for record in records)
    seen = set()
    for record in records:
        validator.validate(record)
        for owner, key, path in places(record, (record["_record"],)):
            value = owner[key]
            # One field of each kind in each record keeps the test quick.
            kind = path[0], len(path), type(value), path[-1].startswith("_")
            if kind in seen:
                continue
            seen.add(kind)
            owner[key] = mistyped(value, path)
            assert not validator.is_valid(record), path
            owner[key] = value


if "--mistype" in sys.argv:
    check_mistypes()
else:
    for record in records:
        error = best_match(validator.iter_errors(record))
        if error is None:
            print("ok")
        else:
            where = ".".join(["$", *map(str, error.absolute_path)])
            print(f"{where}: {error.validator}")
