"""Merges runs that drop, repeat and reorder lines that look alike."""

import random
import re
import subprocess
import sys
from pathlib import Path


def event(rng):
    function = f"{rng.choice('fg')}@0x{rng.randint(1, 3):x}"
    samples = " ".join(str(rng.randrange(99)) for _ in range(20))
    return rng.choice([
        f"compiled {function} tier {rng.randint(1, 2)} in (  0.25 ms)\n",
        f"deopt {function}: overflow\n" + "  slot 0\n" * rng.randrange(3),
        f"{rng.choice(['alloc', 'free'])} 0x{rng.randint(1, 3):x}\n",
        f"calls {samples} from {function} to {function} end\n",
    ])


# The last differs in more places than one round of the alignment takes.
for seed, length in enumerate([30] * 10 + [1500]):
    rng = random.Random(seed)
    program = [event(rng) for _ in range(length)]
    logs = [Path(f"random{run}.log") for run in range(3)]
    for log in logs:
        log.write_text("".join(
            rng.choice([line] * 7 + ["", event(rng), event(rng) + line])
            for line in program))
    for options in [[], ["--any-order"]] if length < 100 else [[]]:
        subprocess.run(["vmtrace", "filecheck", "--grammar", sys.argv[1], *logs,
                        *options, "-o", "random.checks"], check=True)
        checks = Path("random.checks").read_text()
        assert len(re.findall(r"(?m)^CHECK(-NEXT|-DAG)?:", checks)) > length / 4
        for log in logs:
            subprocess.run(["FileCheck", "random.checks", "--input-file", log],
                           check=True)
