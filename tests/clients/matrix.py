"""Runs every bundled driver on the pinned libraries, and rewrites reports/clients.json.

The libraries are installed under .tools/clients. Run `wireproof fetch` first, so that the public recordings take part.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wireproof.cassette import write_atomically
from wireproof.clients.bundled import DRIVERS
from wireproof.evidence.real import GROUP
from wireproof.model import Evidence
from wireproof.report import clients_text
from wireproof.suite.result.file import read_result

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parents[1] / ".tools" / "clients"
PYTHON = TOOLS / "bin" / "python"
MATRIX = HERE.parents[1] / "reports" / "clients.json"
KEPT_ROUND_CHARACTERS = 2500
# The folders before a file's name in a traceback.
FOLDERS = re.compile(r'(?<=File ")[^"]*/|(?:file://)?/\S*/(?=site-packages/|node_modules/)')


def install_node_libraries():
    TOOLS.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "package.json", TOOLS)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=TOOLS, check=True)


def install_python_libraries():
    subprocess.run([sys.executable, "-m", "venv", TOOLS], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt"], check=True)


def judged(name, folder, patterns):
    print(f"Running {name}", flush=True)
    python, result = sys.executable if name == "reference" else PYTHON, folder / f"{name}.json"
    command = [sys.executable, "-m", "wireproof", "client", name, "--python", python, "--no-shrink", "--json", result]
    command += [f"--case={each}" for each in patterns]
    if subprocess.run(command, cwd=TOOLS, stdout=subprocess.DEVNULL).returncode not in (0, 1):
        sys.exit(f"{name} could not run, so {MATRIX.name} stays as it was.")
    return read_result(result).clients


def slim(case):
    """Only a failure keeps a reply, and only a short one. `wireproof serve --case` gives back any case's traffic."""
    kept = {"rounds": (), "reported": "", "command": "", "evidence": case.evidence and Evidence(case.evidence.grade)}
    if case.verdict == "right":
        return case.model_copy(update=kept | {"reason": ""})
    kept["command"] = case.command
    if f"/{GROUP}/" in case.case:
        # Reasons and errors quote the recording, which is another project's. Its link and licence stay.
        wordless = {"reason": "", "follow_up": (), "expected_follow_up": (), "evidence": case.evidence}
        return case.model_copy(update=kept | wordless)
    kept["reported"] = FOLDERS.sub("", case.reported)
    if case.failed and case.evidence:
        short = (each for each in case.rounds[:1] if len(each.response_body) < KEPT_ROUND_CHARACTERS)
        kept |= {"rounds": tuple(short), "evidence": case.evidence}
    return case.model_copy(update=kept)


def write(cases):
    lines = ",\n".join(
        json.dumps(slim(case).model_dump(exclude_defaults=True), separators=(",", ":")) for case in cases
    )
    write_atomically(MATRIX, f'{{"version":2,"clients":[\n{lines}\n]}}\n'.encode())
    print(clients_text.counts(read_result(MATRIX).clients))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drivers", nargs="*", default=list(DRIVERS), help="run only these, and keep the other results")
    parser.add_argument("--case", action="append", default=[], help="run only these, and keep the other results")
    parser.add_argument("--install-only", action="store_true")
    parser.add_argument("--no-install", action="store_true", help="use the libraries that are there")
    args = parser.parse_args()
    if not args.no_install:
        install_node_libraries()
        install_python_libraries()
    if args.install_only:
        return
    earlier = [case for case in read_result(MATRIX).clients if args.case or case.client not in args.drivers]
    # Two at a time, since libraries sleep before they retry.
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        new = [
            case
            for cases in pool.map(lambda name: judged(name, Path(folder), args.case), args.drivers)
            for case in cases
        ]
    cases = {(case.client, case.case): case for case in (*earlier, *new)}.values()
    write(sorted(cases, key=lambda case: list(DRIVERS).index(case.client)))


if __name__ == "__main__":
    main()
