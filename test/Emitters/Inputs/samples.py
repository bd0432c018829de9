"""Seeded values that printers tend to get wrong."""

import math
import random


def integer(generator):
    """The 64 bits of an integer of any length."""
    if generator.random() < 0.2:
        return generator.choice([0, 1, 2**63 - 1, 2**63, 2**64 - 1])
    return generator.getrandbits(generator.randint(1, 64))


def real(generator):
    scale = 10 ** generator.randint(0, 7)
    whole = generator.getrandbits(generator.randint(1, 40))
    extremes = [0.0, math.nan, math.inf, 5e-324, 1e22, 1.7e308]
    magnitude = generator.choice([
        generator.choice(extremes),
        generator.randrange(4096) / 2 ** generator.randint(0, 8),
        (whole + 0.5) / scale,
        whole / scale,
        generator.random() * scale,
        generator.random() * 10.0 ** generator.randint(-12, 15),
    ])
    return -magnitude if generator.random() < 0.2 else magnitude


def name(generator):
    return generator.choice(
        ["", "f", "add", "größe", "名前", "smile😀", "a.b", "long_" * 14])


def rows(fields, count):
    """A value for each field that is not a constant, `count` times."""
    generator = random.Random(2)
    makers = {
        "s": name, "f": real, "e": real, "g": real,
        "a": lambda _: generator.choice(["", "f", "add", "long_" * 9]),
        "c": lambda _: generator.choice("a%\\ "),
        "*": lambda _: generator.randint(-40, 40) % 2**64,
        ".": lambda _: generator.randint(-2, 9) % 2**64,
    }
    return [[makers.get(field.letter, integer)(generator)
             for field in fields if not field.value] for _ in range(count)]
