from pathlib import Path

from wireproof.cli import main

REPORTS = Path(__file__).parents[2] / "reports"


def test_the_committed_report_is_current(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["report", "--check", *map(str, REPORTS.glob("clients.json")), "--out", "fresh"]) == 0

    def published(folder):
        paths = (folder / "index.html", folder / "compatibility.md", *folder.glob("badges/*"))
        return {path.name: path.read_text("utf-8") for path in paths}

    fresh, committed = published(tmp_path / "fresh"), published(REPORTS)
    stale = sorted(name for name in fresh | committed if fresh.get(name) != committed.get(name))
    assert not stale, "run `make reports`"
