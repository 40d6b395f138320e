"""The only ways that an expected transcript changes. Each gives the change as a unified diff."""

from collections.abc import Sequence
from difflib import unified_diff
from pathlib import Path

from wireproof.cassette import load, write_atomically
from wireproof.check.playback import replay
from wireproof.model import WireproofError
from wireproof.suite.catalog import Case
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.transcript import ExpectedTranscript


def write_expected(path: Path, records: Sequence[RoundRecord]) -> str:
    old, new = _current(path), ExpectedTranscript.of(records).dump()
    if old == new:
        return ""
    write_atomically(path, new)
    before, after = (text.decode(errors="replace").split("\n") for text in (old, new))
    return "\n".join(unified_diff(before[:-1], after[:-1], str(path), str(path), lineterm=""))


def update_expected(case: Case, own_cassettes: Path) -> str:
    """Accepts today's reading of the cassette, unless the agent's requests are not the ones that it answers."""
    run, departures = replay(case, load(case.cassette))
    if departures or _current(case.expected) == ExpectedTranscript.of(run.records).dump():
        return ""
    if case.folder != own_cassettes:
        raise WireproofError(f"{case.expected} is bundled with wireproof. Copy its folder into {own_cassettes} first.")
    return write_expected(case.expected, run.records)


def _current(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else b""
