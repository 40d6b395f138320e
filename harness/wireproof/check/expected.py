"""The only ways that an expected transcript changes. Each gives the change as a unified diff."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from difflib import unified_diff
from pathlib import Path

from wireproof.cassette import Cassette, load, write_atomically
from wireproof.check.playback import replay
from wireproof.check.recording import RecordedCase, transcript_of
from wireproof.check.runner import CaseRun
from wireproof.model import WireproofError
from wireproof.suite.catalog import Case
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.transcript import ExpectedTranscript


def write_transcript(case: Case, run: CaseRun) -> str:
    """Call it once the cassette is saved."""
    return _write(case.expected, transcript_of(case, load(case.cassette), run.records))


def write_expected(path: Path, records: Sequence[RoundRecord]) -> str:
    return _write(path, ExpectedTranscript.of(records))


def update_transcripts(cases: Iterable[Case], own_cassettes: Path) -> Iterator[str]:
    """Accepts today's reading of each cassette, unless the agent's requests are not the ones that it answers."""
    for case in cases:
        if case.cassette.exists() and not case.skip_reason and (change := _update(case, own_cassettes)):
            yield change


def _update(case: Case, own_cassettes: Path) -> str:
    recording = _opened(case, load(case.cassette))
    run, departures = replay(recording.case, recording.cassette)
    if any(each.path[:1] != ("options",) or not recording.excuse(run, each) for each in departures):
        return ""
    release = recording.basis.wireproof if departures and recording.basis else ""
    old, new = recording.transcript, transcript_of(recording.case, recording.cassette, run.records, release)
    if old and old.rounds == new.rounds and (case.shipped or _says_the_same(recording, new)):
        return ""
    if case.folder != own_cassettes:
        raise WireproofError(f"{case.expected} is bundled with wireproof. Copy its folder into {own_cassettes} first.")
    return _write(case.expected, new)


def _opened(case: Case, cassette: Cassette) -> RecordedCase:
    """A damaged transcript is as good as none: an update is how it gets mended."""
    with suppress(WireproofError):
        return RecordedCase.open(case)
    return RecordedCase(case, cassette, None)


def _says_the_same(recording: RecordedCase, new: ExpectedTranscript) -> bool:
    """Another release's number alone is no reason to touch a file."""
    old, basis = recording.basis, new.basis
    return bool(old and basis and set(basis.rules) <= set(old.rules) and old.digest in ("", basis.digest))


def _write(path: Path, transcript: ExpectedTranscript) -> str:
    old, new = path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else b"", transcript.dump()
    if old == new:
        return ""
    write_atomically(path, new)
    before, after = (text.decode(errors="replace").split("\n") for text in (old, new))
    return "\n".join(unified_diff(before[:-1], after[:-1], str(path), str(path), lineterm=""))
