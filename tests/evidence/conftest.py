"""A small index of our own, made by the maintainer's code from bundled cassettes, with mirrors on loopback."""

import io
import json
import tarfile
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

import pytest

from public_index import __main__ as maintainer
from support.loopback import Answer, loopback
from wireproof.cli import main
from wireproof.evidence import index
from wireproof.suite.catalog import bundled

IN_GIT = {"tests/a call.yaml": "one-call.stream", "tests/text.yaml": "plain-text.plain", "tests/u.yaml": "usage.plain"}
IN_ARCHIVE = {"tests/cassettes/parallel.yaml": "parallel-calls.plain"}
ORIGINS = """version = 1
[repo]
kind = "git"
project = "some/repo"
version = "c0ffee"
licence = "MIT"
credit = "Some authors"
[dist]
kind = "pypi"
project = "some-dist"
version = "1.0"
licence = "MIT"
credit = "Other authors"
altered = "Its recorder writes JSON anew."
archive = "some_dist-1.0.tar.gz"
sha256 = "{sha256}"
size = {size}
"""


@dataclass
class Toy:
    """`served` maps each URL path of the mirror to its bytes, or to an Answer."""

    folder: Path
    cache: Path
    served: dict
    mirror: object
    capsys: object

    def run(self, *words):
        return main([str(word) for word in words]), *self.capsys.readouterr()

    def cached(self):
        return sorted(file.name for file in (self.cache / "recordings").glob("*.yaml"))

    def edit_index(self, change):
        file = self.folder / "openai.jsonl"
        rows = list(map(json.loads, file.read_text().splitlines()))
        change({row["name"]: row for row in rows})
        file.write_text("".join(json.dumps(row) + "\n" for row in rows))
        index.of_provider.cache_clear()


def archive_of(members):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def _file(case):
    return bundled("cassettes") / "openai" / f"{case}.yaml"


@pytest.fixture(scope="session")
def toy_rows():
    files = [("openai", "repo", path, _file(case)) for path, case in IN_GIT.items()]
    files += [("openai", "dist", path, _file(case)) for path, case in IN_ARCHIVE.items()]
    return "".join(json.dumps(row) + "\n" for row in maintainer.with_names(maintainer.build(files)["openai"]))


@pytest.fixture
def toy(toy_rows, tmp_path, monkeypatch, capsys):
    members = {f"some_dist-1.0/{path}": _file(case).read_bytes() for path, case in IN_ARCHIVE.items()}
    # An archive's own names must never choose a place on disk, and its build must never run.
    hostile = {"../../escaped.yaml": b"x", f"{tmp_path}/absolute.yaml": b"x", "some_dist-1.0/setup.py": b"1/0"}
    archive = archive_of(members | hostile)
    folder = tmp_path / "index"
    folder.mkdir()
    (folder / "origins.toml").write_text(ORIGINS.format(sha256=sha256(archive).hexdigest(), size=len(archive)))
    (folder / "openai.jsonl").write_text(toy_rows)
    served = {f"/git/some/repo/c0ffee/{path}": _file(case).read_bytes() for path, case in IN_GIT.items()}
    served["/simple/some-dist/"] = b'<a href="../../files/some_dist-1.0.tar.gz">some_dist-1.0.tar.gz</a>'
    served["/files/some_dist-1.0.tar.gz"] = archive

    def respond(seen):
        found = served.get(unquote(seen.path), Answer(b"", 404))
        return found() if callable(found) else found if isinstance(found, Answer) else Answer(found)

    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")
    monkeypatch.setattr(index, "FOLDER", folder)
    with loopback(respond) as mirror:
        monkeypatch.setenv("WIREPROOF_CACHE", str(tmp_path / "我的 cache"))
        monkeypatch.setenv("WIREPROOF_GIT_MIRROR", f"{mirror.url}/git")
        monkeypatch.setenv("PIP_INDEX_URL", f"{mirror.url}/simple")
        monkeypatch.delenv("PIP_NO_INDEX", raising=False)
        _forget_the_index()
        yield Toy(folder, tmp_path / "我的 cache", served, mirror, capsys)
    _forget_the_index()


def _forget_the_index():
    index.origins.cache_clear()
    index.of_provider.cache_clear()
