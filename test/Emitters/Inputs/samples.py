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
    ])
    return -magnitude if generator.random() < 0.2 else magnitude


def name(generator):
    return generator.choice(
        ["", "f", "add", "größe", "名前", "smile😀", "a.b", "long_" * 14])


def rows(fields, count):
    """A value for each field that is not a constant, `count` times."""
    generator = random.Random(2)
    makers = {"s": name, "f": real, "e": real, "g": real}
    return [[makers.get(field.letter, integer)(generator)
             for field in fields if not field.value] for _ in range(count)]
