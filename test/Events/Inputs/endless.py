"""Writes pauses that never end, in both of HotSpot's forms, among others."""

import sys

for number in range(int(sys.argv[1])):
    print(f"[{number}.000s][info][gc,start] GC({2 * number}) "
          "Pause Full (System.gc())")
    print(f"{number}.100: [GC (Allocation Failure) {number}.100: [ParNew")
    print(f"[{number}.500s][info][gc] GC({2 * number + 1}) "
          "Pause Remark 9M->9M(64M) 1.000ms")
