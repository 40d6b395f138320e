"""Writes project-0.1.0.tar.xz: a user's project, with every file in it written or accepted by that release.

    python -m upgrade.write_project CHECKOUT    from tests/, where CHECKOUT is release 0.1.0 with its own .venv

The traffic is made up or stand-in, and each cassette says so.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import replace
from pathlib import Path

from support.loopback import loopback
from support.perfect_host import KEY, PerfectHost
from wireproof.model import Message, Reply, Usage
from wireproof.suite.catalog import Catalog

ARCHIVE = Path(__file__).with_name("project-0.1.0.tar.xz")
# Constructed traffic, by provider, that passed that release and that later ones read or write otherwise.
REREAD = Path(__file__).resolve().with_name("reread")
# Recorded with `wireproof record`, under the bundled profile.
RECORDED = ("anthropic", "gemini", "openai-responses", "groq", "mistral", "deepseek")
# Copied from that release, as if the user had recorded them.
COPIED = ("spark-v1", "ollama", "ollama-anthropic", "ollama-responses", "llamacpp", "lfm")
SCENARIO = """\
title: The project's own
tools:
  - name: get_stock
    parameters: {type: object, properties: {sku: {type: string}}}
    results: [{returns: 42 are on shelf three}]
turns:
  - user: How many units of part B-7 are in stock?
    expect:
      - calls: [{name: get_stock, arguments: {sku: B-7}}]
      - contains: ["42"]
"""


def main(checkout):
    def released(*words):
        command = [checkout / ".venv/bin/wireproof", *words]
        done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"LOOPBACK_KEY": KEY})
        print(*words[:3], "exits", done.returncode, done.stderr[-300:] * (done.returncode == 2))

    stand_in = ("--api-key-env", "LOOPBACK_KEY", "--stand-in", "--note", "Made up by a loopback test server.")
    for provider in RECORDED:
        host = PerfectHost(Catalog().profile(provider))
        # That release never asked these hosts to reason, but some models do so unasked.
        host.always_reasons = True
        with loopback(host) as server:
            released(
                "record", "--provider", provider, "--base-url", server.url, "--model", host.profile.model, *stand_in
            )
    for provider in COPIED:
        shutil.copytree(checkout / "cassettes" / provider, f"cassettes/{provider}")

    Path("scenarios").mkdir()
    Path("scenarios/own.yaml").write_text(SCENARIO)
    host = PerfectHost(Catalog().profile("openai"))

    def with_faults(request, reply):
        """A wrong finish reason, and no answer where a call is forbidden: the saved profile lists what fails."""
        if request.options.tool_choice == "none":
            return Reply("empty", Message("assistant"), "stop", usage=Usage(9, 1))
        return replace(reply, finish="stop") if reply.tool_calls else reply

    host.spoil = with_faults
    with loopback(host) as server:
        endpoint = ("--base-url", server.url, "--model", host.profile.model, "--protocol", "openai-chat")
        released("check", "--live", *endpoint, "--name", "mine", "--save-cassettes", *stand_in)
    released("import", "cassettes/mine/three-round-chain.stream.yaml", "--provider", "mine")
    for folder in sorted(REREAD.iterdir()):
        released("import", folder, "--provider", folder.name, "--licence", "MIT", "--source", "constructed")
    released(
        "check",
        *(word for name in (*RECORDED, *COPIED, "mine") for word in ("--provider", name)),
        "--json",
        "result.json",
    )
    with tarfile.open(ARCHIVE, "w:xz") as archive:
        for path in sorted(Path().rglob("*.*")):
            archive.add(path, filter=lambda entry: entry.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False))


if __name__ == "__main__":
    checkout = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(checkout)
