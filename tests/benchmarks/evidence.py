"""`fetch`, `check`, `audit` and `import` on the public recordings, as whole processes. Prints a Markdown table.

Run `wireproof fetch` first. Times are CPU seconds, and the median of runs that take turns.
"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

from wireproof.evidence import index
from wireproof.evidence.checking import fetched

IMPORTED = "anthropic"
WIREPROOF = ["-m", "wireproof"]
# It only parses the files. Those in JSON go to the JSON parser, which is quicker.
PARSE = """
import gzip, json, pathlib, sys, yaml
class Loader(yaml.CSafeLoader): ...
Loader.add_multi_constructor("", lambda loader, suffix, node: None)
for path in pathlib.Path(sys.argv[1]).iterdir():
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    json.loads(data) if path.suffix in (".json", ".har") else list(yaml.load_all(data, Loader))
"""


def seconds(*commands, rounds=3):
    """Each run has a new empty folder to work in."""
    times = [[] for _ in commands]
    for _ in range(rounds):
        for taken, (words, cache) in zip(times, commands, strict=True):
            with tempfile.TemporaryDirectory() as folder:
                before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
                done = subprocess.run(
                    [sys.executable, *words],
                    cwd=folder,
                    env=os.environ | {"WIREPROOF_CACHE": str(cache or folder)},
                    capture_output=True,
                    text=True,
                )
                taken.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
            assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done
    return map(statistics.median, times)


def main():
    cases = fetched()
    if not cases:
        sys.exit("Run `wireproof fetch` first.")
    files = index.cache_folder().absolute()
    with tempfile.TemporaryDirectory() as few:
        some = [shutil.copy(case.cassette, Path(few)) for case in cases if case.provider == IMPORTED]
        parse, audit, check, fetch, again, imported = seconds(
            (["-c", PARSE, files], None),
            ([*WIREPROOF, "audit", files], None),
            ([*WIREPROOF, "check", "--scenario", "real"], files.parent),
            ([*WIREPROOF, "fetch", "--from", files], None),
            ([*WIREPROOF, "fetch", "--from", files], files.parent),
            ([*WIREPROOF, "import", few, "--provider", IMPORTED], None),
        )
    rows = [
        [
            f"`audit` of {len(cases):,} public recordings",
            f"{audit:.2f}",
            f"{audit / parse:.1f}x PyYAML's C loader",
            "at most 3x",
        ],
        ["`check` of the same", f"{check:.2f}", f"{check / audit:.1f}x `audit`", "at most 2x"],
        ["`fetch --from` them, into an empty cache", f"{fetch:.2f}", "", ""],
        ["`fetch` with nothing to add", f"{again:.2f}", "", ""],
        [f"`import` of {len(some)} of them", f"{imported:.2f}", "", ""],
    ]
    print(tabulate(rows, ["Work", "CPU seconds", "Ratio", "Target"], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
