import shutil
from dataclasses import dataclass, replace

import pytest

from wireproof.cassette import load, save
from wireproof.cli import main
from wireproof.model import Exchange
from wireproof.suite.catalog import bundled


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


class Project:
    """A user's folder, which is also the working directory."""

    def __init__(self, path, capsys):
        self.path, self._capsys = path, capsys

    def write(self, name, text):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return file

    def adopt(self, provider):
        """Copies a bundled provider's cassettes, so that a test may change them."""
        return shutil.copytree(bundled("cassettes") / provider, self.path / "cassettes" / provider)

    def edit(self, name, old, new):
        text = (self.path / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def edit_replies(self, name, old, new):
        cassette = load(self.path / name)
        assert any(old in each.response.body for each in cassette.exchanges)
        exchanges = tuple(
            Exchange(each.request, replace(each.response, body=each.response.body.replace(old, new), chunks=()))
            for each in cassette.exchanges
        )
        save(self.path / name, replace(cassette, exchanges=exchanges))

    def files(self):
        return {file: file.read_bytes() for file in self.path.rglob("*") if file.is_file()}

    def run(self, *words):
        status = main([str(word) for word in words])
        return Outcome(status, *self._capsys.readouterr())


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "我的 project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return Project(folder, capsys)
