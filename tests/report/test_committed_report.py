from pathlib import Path

from wireproof.cli import main
from wireproof.evidence import index

REPORTS = Path(__file__).parents[2] / "reports"
MEASURED = [str(REPORTS / f"{name}.json") for name in ("clients", "gateways", "parsers")]


def sections(folder):
    return {each.partition("\n")[0]: each for each in (folder / "compatibility.md").read_text("utf-8").split("\n## ")}


def test_the_committed_report_is_current(tmp_path, monkeypatch):
    """What rests on fetched recordings is compared by their count, since they are not at hand."""
    monkeypatch.chdir(tmp_path)
    assert main(["report", "--check", *MEASURED, "--out", "fresh"]) == 0
    fresh, committed = sections(tmp_path / "fresh"), sections(REPORTS)
    with_real_evidence = {"Can I use this provider?", "What will bite", "Where the evidence came from"}
    stale = [title for title in fresh.keys() - with_real_evidence if fresh[title] != committed.get(title)]
    assert len(fresh) > len(with_real_evidence) + 3
    assert not stale, "run `make reports`"
    exchanges = sum(len(each.readings) for each in index.recordings(()))
    assert f" {exchanges:,} real exchanges" in (REPORTS / "index.html").read_text("utf-8"), "run `make reports`"
