"""Runs every bundled driver on the pinned libraries, and rewrites reports/clients.json.

The libraries are installed under .tools/clients. With --install-only it stops there.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from wireproof.cassette import write_atomically
from wireproof.clients.bundled import DRIVERS
from wireproof.model import Evidence
from wireproof.report import clients_text
from wireproof.suite.result.file import read_result

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parents[1] / ".tools" / "clients"
PYTHON = TOOLS / "bin" / "python"
MATRIX = HERE.parents[1] / "reports" / "clients.json"


def install_node_libraries():
    TOOLS.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "package.json", TOOLS)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=TOOLS, check=True)


def install_python_libraries():
    subprocess.run([sys.executable, "-m", "venv", TOOLS], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt"], check=True)


def judged(name, folder):
    print(f"Running {name}", flush=True)
    python, result = sys.executable if name == "reference" else PYTHON, folder / f"{name}.json"
    command = [sys.executable, "-m", "wireproof", "client", name, "--python", python, "--json", result]
    if subprocess.run(command, cwd=TOOLS, stdout=subprocess.DEVNULL).returncode not in (0, 1):
        sys.exit(f"{name} could not run, so {MATRIX.name} stays as it was.")
    return read_result(result).clients


def slim(case):
    """Only a failure keeps the reply behind it. `wireproof serve --case` gives back any case's traffic."""
    if case.failed:
        return case.model_copy(update={"rounds": case.rounds[:1]})
    # A traceback in a library's message holds this machine's paths.
    reported = "" if case.verdict == "right" else case.reported.partition("Traceback")[0].partition("\n")[0][:120]
    evidence = case.evidence and Evidence(case.evidence.grade)
    return case.model_copy(update={"rounds": (), "command": "", "reported": reported, "evidence": evidence})


def main():
    install_node_libraries()
    install_python_libraries()
    if "--install-only" in sys.argv:
        return
    with tempfile.TemporaryDirectory() as folder:
        cases = [slim(case) for name in DRIVERS for case in judged(name, Path(folder))]
    lines = ",\n".join(json.dumps(case.model_dump(exclude_defaults=True), separators=(",", ":")) for case in cases)
    write_atomically(MATRIX, f'{{"version":1,"clients":[\n{lines}\n]}}\n'.encode())
    print(clients_text.counts(read_result(MATRIX).clients))


if __name__ == "__main__":
    main()
