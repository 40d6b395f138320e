"""What the `wireproof_transcript` fixture gives a test: its chat traffic so far, decoded, and assertions on it."""

import warnings

import pytest

from wireproof.cassette import write_atomically
from wireproof.model import Finding, ToolCall, Transcript, printable
from wireproof.replay.session import use_cassette
from wireproof.wire import read_exchange


class TranscriptUpdated(UserWarning):
    """Shows in the run's summary what `--wireproof-update` wrote."""


class Assertions:
    def __init__(self, session: use_cassette, *, update: bool) -> None:
        self._session, self._update = session, update

    @property
    def rounds(self) -> Transcript:
        return self._session.transcript

    @property
    def tool_calls(self) -> list[ToolCall]:
        """The calls of every reply, in order."""
        return [call for each in self.rounds for call in each.reply.tool_calls]

    @property
    def findings(self) -> list[Finding]:
        return [finding for each in self.rounds for finding in each.reply.findings]

    def assert_no_errors(self) -> None:
        """Fails on a finding of level `error`, which means that a provider lost or misplaced data."""
        __tracebackhide__ = True
        errors = [
            f"round {number}: {finding.rule}: {finding.message}"
            for number, each in enumerate(self._some_rounds(), 1)
            for finding in each.reply.findings
            if finding.level == "error"
        ]
        if errors:
            raise AssertionError(printable("\n".join([*errors, "`wireproof rules ID` explains a rule."])))

    def assert_unchanged(self) -> None:
        """Fails unless the conversation is the one stored beside the cassette, which `--wireproof-update` writes."""
        __tracebackhide__ = True
        from wireproof.check.diff import compare
        from wireproof.check.rounds import round_record
        from wireproof.report.terminal import describe
        from wireproof.suite.files import read_model
        from wireproof.suite.transcript import ExpectedTranscript

        self._some_rounds()
        path = self._session.path.with_suffix(".transcript.json")
        records = [round_record(each, chat) for each in self._session.exchanges if (chat := read_exchange(each))]
        if not path.exists():
            changes = "There was no stored transcript."
        elif not (changes := "\n".join(map(describe, compare(read_model(ExpectedTranscript, path), records)))):
            return
        if not self._update:
            raise AssertionError(f"{path}\n{changes}\nIf this run is right, store it with --wireproof-update.")
        write_atomically(path, ExpectedTranscript.of(records).dump())
        warnings.warn(TranscriptUpdated(f"Wrote {path}\n{changes}"), stacklevel=2)

    def _some_rounds(self) -> Transcript:
        return self.rounds or pytest.fail("No chat request has been made yet, so there is nothing to check.")
