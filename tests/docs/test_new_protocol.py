"""The manual's new protocol is added to a copy of the package, as one folder and nothing else."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import wireproof
from docs.test_pages import CHECKOUT, blocks
from support.vendor_sdks import BASE

USE = """
import json, pathlib, wireproof
from wireproof.cli import main

pathlib.Path("providers").mkdir()
pathlib.Path("providers/acme.toml").write_text(f'protocol = "tiny"\\nmodel = "m"\\nbase_url = "{BASE}"')
for stream in (False, True):
    with wireproof.use_script(["It is in bin 4."]):
        agent = wireproof.AgentBuilder(wireproof.connect("acme", api_key="k", stream=stream)).build()
        result = agent.run_sync("Where is it?")
    assert (result.text, result.finish, result.reply.findings) == ("It is in bin 4.", "stop", ()), result

sent = {"method": "POST", "uri": f"{BASE}/v2/say", "body": '{"turns": [{"says": "Hi"}], "stream": true}'}
cut = {"status": {"code": 200}, "body": {"string": 'data: {"says": "It is"}\\n\\n'}}
pathlib.Path("cut.yaml").write_text(json.dumps({"interactions": [{"request": sent, "response": cut}]}))
assert main(["audit", "cut.yaml"]) == 1
"""


def test_a_protocol_is_one_folder(tmp_path):
    shutil.copytree(Path(wireproof.__file__).parent, tmp_path / "harness/wireproof")
    page = (CHECKOUT / "docs/extend.md").read_text("utf-8")
    files = {tmp_path / found[1]: code for info, code in blocks(page) if (found := re.search('"(harness/.+)"', info))}
    (folder,) = {path.parent for path in files}
    folder.mkdir()
    for path, code in files.items():
        path.write_text(code, "utf-8")
    done = subprocess.run(
        [sys.executable, "-c", f"BASE = {BASE!r}\n{USE}"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "harness")},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert "stream-cut" in done.stdout
