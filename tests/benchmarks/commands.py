"""Whole processes, in turns with their baselines: pytest, audit and the other commands. Prints Markdown tables.

They run from a wheel in an environment of its own, as users have it, so that no other pytest plugin pads the baseline.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

from support import traffic
from support.loopback import Answer, loopback
from wireproof.cassette import Cassette, save

CHECKOUT = Path(__file__).parents[2]
RECORDINGS = CHECKOUT.parent / "shared" / "recordings"
LOAD_YAML = """
import gzip, pathlib, sys, yaml
class Loader(yaml.CSafeLoader): ...
Loader.add_multi_constructor("", lambda loader, suffix, node: None)
for path in pathlib.Path(sys.argv[1]).rglob("*.y*ml*"):
    data = path.read_bytes()
    list(yaml.load_all(gzip.decompress(data) if path.suffix == ".gz" else data, Loader))
"""
# Measured from a small parent: a child of this process would start with our own peak.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def milliseconds(*commands, rounds=11):
    """The median wall time of each command, taking turns after one run to warm up."""
    times = [[] for _ in commands]
    for _ in range(rounds + 1):
        for taken, command in zip(times, commands, strict=True):
            started = time.perf_counter()
            done = subprocess.run(command, capture_output=True, text=True)
            taken.append((time.perf_counter() - started) * 1000)
            assert done.returncode in (0, 1, 5) and "Traceback" not in done.stderr, done
    return [statistics.median(taken[1:]) for taken in times]


def cassettes(name, files, words=50):
    body = traffic.events(*[{"content": "word "}] * 50, {"tool_calls": [traffic.opening(f'{{"sku":"{"x" * words}"}}')]})
    save(Path(name, "0.yaml"), Cassette((traffic.chat(body),) * 2))
    for number in range(1, files):
        shutil.copy(Path(name, "0.yaml"), Path(name, f"{number}.yaml"))
    return name


def pytest_rows():
    Path("empty").mkdir()
    off, idle, spark = milliseconds(
        *(["pytest", "empty", "-q", *more] for more in (["-p", "no:wireproof"], [], ["--provider", "spark"])), rounds=21
    )
    yield "The idle plugin", f"{idle:.0f}", f"an empty pytest run, {off:.0f}", f"{idle / off - 1:+.0%}", "at most +15%"
    yield "`pytest --provider spark`", f"{spark:.0f}", "the same", f"{spark / off:.1f}x", "at most 4x"


def audit_rows():
    def audit(folder):
        return ["wireproof", "audit", folder, "--jsonl"]

    start = audit(cassettes("one", 1))
    if RECORDINGS.is_dir():
        peer = ["python", "-c", LOAD_YAML]
        ours, our_start, load, load_start = milliseconds(audit(RECORDINGS), start, [*peer, RECORDINGS], [*peer, "one"])
        ours, load = ours - our_start, load - load_start
        yield (
            "`audit` of 438 public cassettes",
            f"{ours:.0f}",
            f"PyYAML's C loader, {load:.0f}",
            f"{ours / load:.1f}x",
            "at most 3x",
        )
    few, many = audit(cassettes("few", 300)), audit(cassettes("many", 3000))
    short, long = audit(cassettes("short", 1, 5_000_000)), audit(cassettes("long", 1, 50_000_000))
    base, *times = milliseconds(start, few, many, short, long, rounds=5)
    few_ms, many_ms, short_ms, long_ms = (each - base for each in times)
    yield (
        "`audit` of 3,000 files",
        f"{many_ms:.0f}",
        f"300 files, {few_ms:.0f}",
        f"{many_ms / few_ms:.1f}x",
        "at most 12x",
    )
    yield (
        "`audit` of 50 MB arguments",
        f"{long_ms:.0f}",
        f"5 MB, {short_ms:.0f}",
        f"{long_ms / short_ms:.1f}x",
        "at most 12x",
    )
    low, high = (int(subprocess.check_output(["python", "-c", PEAK, *each])) / 1024 for each in (few, many))
    yield (
        "`audit` memory, 3,000 files",
        f"{high:.0f} MiB",
        f"300 files, {low:.0f} MiB",
        f"{high / low:.2f}x",
        "no growth",
    )


def command_rows():
    def answer(seen):
        return Answer(
            traffic.events({"content": "Hello."}).encode()
            if seen.json["stream"]
            else traffic.completion(content="Hello.")
        )

    with loopback(answer) as server:
        commands = {
            "--help": "",
            "check --help": "",
            "check --provider spark": "",
            "check": "",
            "report": "--out report",
            "record --provider openai --scenario plain-text": f"--base-url {server.url} --cassettes made --stand-in",
            "client reference": "",
        }
        for name, more in commands.items():
            (taken,) = milliseconds(["wireproof", *name.split(), *more.split()], rounds=5)
            yield f"`wireproof {name}`", f"{taken:,.0f}"


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        subprocess.run([sys.executable, "-m", "venv", "env"], check=True)
        os.environ["PATH"] = f"{Path('env/bin').absolute()}{os.pathsep}{os.environ['PATH']}"
        os.environ.pop("PYTHONPATH", None)
        subprocess.run(["pip", "install", "--quiet", CHECKOUT], check=True)
        headers = ["Work", "ms", "Baseline, ms", "Ratio", "Target"]
        print(tabulate([*pytest_rows(), *audit_rows()], headers, "github", disable_numparse=True), end="\n\n")
        print(tabulate(command_rows(), ["Command", "ms"], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
