"""Loads the page of a long log with a hostile name in a real browser."""

import os
import re
import subprocess
import sys

HOSTILE = "</script></title></svg><img src=x onerror=document.title=`ran`>"
POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy"[^>]*>')


def load(html):
    with open("loaded.html", "w") as file:
        file.write(html)
    return subprocess.run(
        ["chromium", "--headless", "--disable-gpu", "--disable-quic",
         "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync",
         "--user-data-dir=profile",
         *(["--no-sandbox"] if os.geteuid() == 0 else []),
         "--dump-dom", "file://" + os.path.abspath("loaded.html")],
        capture_output=True, text=True, check=True, timeout=180).stdout


log = "".join(
    f"[pause {i / 100:.3f}s Young (full) {i % 90}M->512K {i % 7}.5 ms]\n"
    for i in range(100_000))
log += f"[pause 500.000s {HOSTILE} ({HOSTILE}) 9M->512K 999.0 ms]\n"
subprocess.run(["vmtrace", "stats", "--html=page.html", *sys.argv[1:]],
               input=log, text=True, check=True)
with open("page.html") as file:
    page = file.read()
assert len(page) < 150_000
assert POLICY.search(page)

# The escaping has to hold without the policy's help.
dom = load(POLICY.sub("", page))
assert "<title>&lt;stdin&gt; - vmtrace stats</title>" in dom
assert "<img" not in dom and "<script" not in dom
assert re.findall(r'<svg [^>]*aria-label="(.*?)"', dom) == [
    "Duration over time", "Size over time", "Histogram of durations"]
assert '<td class="name">Young</td><td>100,000</td>' in dom
shown = HOSTILE.replace("<", "&lt;").replace(">", "&gt;")
assert f'<td class="name">{shown}</td><td>1</td><td>999.000</td>' in dom
assert "<title>999.000 ms at line 100001" in dom, "the spike is lost"
