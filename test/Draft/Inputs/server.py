"""Prints the log of a made-up server: server.py SEED [REQUESTS].

The seed changes the times, sizes and addresses, and not what happens. The
total of the pauses goes to standard error, in milliseconds.
"""

import random
import sys

rng = random.Random(int(sys.argv[1]))
clock = paused = 0.0


def log(message, level="INFO"):
    global clock
    clock += rng.uniform(0.001, 0.4)
    print(f"[{clock:.3f}s] {level:<5} {message}")


log("listening on port 8080")
for request in range(int(sys.argv[2]) if sys.argv[2:] else 40):
    page = ["index", "cart", "about"][request % 3]
    log(f"served /shop/{page}.html at 0x{rng.getrandbits(40):012x}"
        + (" from cache" if request % 4 == 1 else "")
        + f", {rng.randrange(100, 90000)} bytes")
    if request % 5 == 4:
        pause = rng.randrange(10, 9000) / 100
        paused += pause
        log(f"collect ({['young', 'full'][request % 2]}) "
            f"{rng.randrange(50, 99)}M->{rng.randrange(1, 49)}M(128M) "
            f"{pause:.2f}ms")
    if request % 10 == 9:
        log(f"worker {request // 10} started", "DEBUG")
        log(f"worker {request // 10} stopped", "DEBUG")
print(f"{paused:.2f}", file=sys.stderr)
