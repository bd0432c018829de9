"""Round-trips random logs under random versioned blocks: SEED COUNT"""

import random
import subprocess
import sys
from pathlib import Path

random.seed(int(sys.argv[1]))
pick = random.choice
LIMITS = ["", "", "", 'let since = "2";', 'let since = "3";',
          'let before = "3";']


def grammar():
    text = ('include "Trace.td"\n'
            'def Toy : Dialect<"toy"> { let versions = ["1", "2", "3"]; }\n')
    names = []
    for word in "abcde":
        mark = pick(["", "{since 2}!{end}", "{since 3}!{end}"])
        text += f'def L{word} : Line<"{word}{mark}"> {{ {pick(LIMITS)} }}\n'
        names.append("L" + word)
    for block in "Inner", "Outer":
        chosen = random.sample(names[:-1], 2) + names[-1:]
        random.shuffle(chosen)
        members = ", ".join(
            pick(["%s", "%s", "(opt %s)", "(many %s)", "(some %s)"]) % name
            + f":$m{name}" for name in chosen)
        text += f"def {block} : Block<(seq {members})> {{ {pick(LIMITS)} }}\n"
        names.append(block)
    return text


def vmtrace(command, data):
    return subprocess.run(["vmtrace", command, "--grammar=random.td"],
                          input=data, capture_output=True, text=True)


nested = 0
for _ in range(int(sys.argv[2])):
    Path("random.td").write_text(grammar())
    log = "".join(pick("abcde") + pick(["", "!"]) + "\n" for _ in range(1000))
    parsed = vmtrace("parse", log)
    if "exists in no version" in parsed.stderr:
        continue
    printed = vmtrace("print", parsed.stdout)
    assert printed.stdout == log, Path("random.td").read_text() + printed.stderr
    nested += '"mInner":' in parsed.stdout
assert nested > int(sys.argv[2]) / 2, nested
