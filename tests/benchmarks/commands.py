"""Whole processes, in turns with their baselines: pytest, audit and every command. Prints Markdown tables.

They run from a wheel in an environment of its own, as users have it, so that no other pytest plugin pads the baseline.
The cache is empty: evidence.py times the commands on fetched recordings. `parsers` needs its servers on PATH.
"""

import os
import shlex
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

from support import traffic
from support.loopback import loopback
from support.perfect_host import KEY, PerfectHost
from wireproof.cassette import Cassette, save
from wireproof.parsers.process import free_port
from wireproof.parsers.servers import SERVERS
from wireproof.suite.catalog import Catalog

CHECKOUT = Path(__file__).parents[2]
# Measured from a small parent: a child of this process would start with our own peak.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def milliseconds(*commands, rounds=3):
    """The median wall time of each command, taking turns. Each run starts with no `made` folder."""
    times = [[] for _ in commands]
    for _ in range(rounds):
        for taken, command in zip(times, commands, strict=True):
            shutil.rmtree("made", ignore_errors=True)
            started = time.perf_counter()
            done = subprocess.run(command, shell=True, capture_output=True, text=True)
            taken.append((time.perf_counter() - started) * 1000)
            # pytest exits with 5 when it finds no test.
            assert done.returncode in (0, 1, 5) and "Traceback" not in done.stderr, done
    return list(map(statistics.median, times))


def audit_of(name, files, characters=50):
    call = traffic.opening(f'{{"sku":"{"x" * characters}"}}')
    body = traffic.events(*[{"content": "word "}] * 50, {"tool_calls": [call]})
    save(Path(name, "0.yaml"), Cassette((traffic.chat(body),) * 2))
    for number in range(1, files):
        shutil.copy(Path(name, "0.yaml"), Path(name, f"{number}.yaml"))
    return f"wireproof audit {name} --jsonl"


def pytest_rows():
    Path("empty").mkdir()
    options = ("-p no:wireproof", "", "--provider spark")
    off, idle, spark = milliseconds(*(f"pytest empty -q {more}" for more in options), rounds=11)
    yield "The idle plugin", f"{idle:.0f}", f"an empty pytest run, {off:.0f}", f"{idle / off - 1:+.0%}", "at most +15%"
    yield "`pytest --provider spark`", f"{spark:.0f}", "the same", f"{spark / off:.1f}x", "at most 4x"


def audit_rows():
    sizes = {"few": (300,), "many": (3000,), "short": (1, 5_000_000), "long": (1, 50_000_000)}
    audits = [audit_of(name, *size) for name, size in sizes.items()]
    start, *times = milliseconds(audit_of("one", 1), *audits)
    few, many, short, long = (each - start for each in times)
    yield "`audit` of 3,000 files", f"{many:.0f}", f"300 files, {few:.0f}", f"{many / few:.1f}x", "at most 12x"
    yield "`audit` of 50 MB arguments", f"{long:.0f}", f"5 MB, {short:.0f}", f"{long / short:.1f}x", "at most 12x"
    low, high = (int(subprocess.check_output(["python", "-c", PEAK, *each.split()])) / 1024 for each in audits[:2])
    yield "`audit` memory, 3,000 files", f"{high:.0f} MiB", f"300 files, {low:.0f} MiB", f"{high / low:.2f}x", "1x"


def serve_start():
    """Until it accepts a connection on the port that it was given."""
    port, started = free_port(), time.perf_counter()
    with subprocess.Popen(["wireproof", "serve", "--port", str(port)], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert str(port) in next(line for line in server.stdout if "127.0.0.1" in line)
            socket.create_connection(("127.0.0.1", port)).close()
            return (time.perf_counter() - started) * 1000
        finally:
            server.terminate()


def command_rows():
    port, spark = free_port(), shlex.quote(str(CHECKOUT / "cassettes" / "spark"))
    plain, stream = (f"{spark}/three-round-chain.{mode}.yaml" for mode in ("plain", "stream"))
    # wireproof's own two ends are joined, so that no gateway's time is counted.
    joined = f"--base-url http://127.0.0.1:{port}/v1 --upstream-port {port} --model m"
    with loopback(PerfectHost(Catalog().profile("openai"))) as server:
        host = f"--provider openai --base-url {server.url} --api-key-env LOOPBACK_KEY"
        commands = [
            ("--help", "", ""),
            ("rules", "", ""),
            ("show", "one cassette", stream),
            ("diff", "two cassettes", f"{plain} {stream}"),
            ("audit", "Spark's cassettes", spark),
            ("check", "Spark", "--provider spark"),
            ("check", "all bundled cassettes", "--json all.json"),
            ("diff", "two results of that check", "all.json all.json"),
            ("report", "all bundled cassettes", "--out made"),
            ("record", "every scenario, on loopback", f"{host} --cassettes made --stand-in"),
            ("check --live", "every scenario, on loopback", host),
            ("gateway", "every case, with no gateway between", joined),
        ]
        for name, work, words in commands:
            yield name, work, *milliseconds(f"wireproof {name} {words}")
    yield "import", "one cassette", *milliseconds(f"mkdir made; cd made; wireproof import {stream} --provider spark")
    yield "serve", "start-up on all bundled cassettes", statistics.median(serve_start() for _ in range(3))
    yield "client reference", "every case", *milliseconds("wireproof client reference", rounds=1)
    for name, server in SERVERS.items():
        if shutil.which(server.program):
            command = f"parsers --server {name}"
            yield command, "one family", *milliseconds(f"wireproof {command} --family hermes", rounds=1)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        subprocess.run([sys.executable, "-m", "venv", "env"], check=True)
        path = f"{Path('env/bin').absolute()}{os.pathsep}{os.environ['PATH']}"
        os.environ.update(PATH=path, LOOPBACK_KEY=KEY, WIREPROOF_CACHE=str(Path("cache").absolute()))
        os.environ.pop("PYTHONPATH", None)
        subprocess.run(["pip", "install", "--quiet", f"{CHECKOUT}[parsers]"], check=True)
        headers = ["Work", "ms", "Baseline, ms", "Ratio", "Target"]
        print(tabulate([*pytest_rows(), *audit_rows()], headers, "github", disable_numparse=True), end="\n\n")
        rows = [(f"`wireproof {name}`", work, f"{taken:,.0f}") for name, work, taken in command_rows()]
        print(tabulate(rows, ["Command", "Work", "ms"], "github", disable_numparse=True))


if __name__ == "__main__":
    main()
