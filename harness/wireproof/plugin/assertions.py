"""What the `wireproof_transcript` fixture gives a test: its chat traffic so far, decoded, and assertions on it."""

import warnings
from pathlib import Path

import pytest

from wireproof.cassette import write_atomically
from wireproof.model import Finding, ToolCall, Transcript, printable
from wireproof.replay.session import use_cassette
from wireproof.wire import read_exchange


class TranscriptUpdated(UserWarning):
    """Shows in the run's summary what `--wireproof-update` wrote."""


class Assertions:
    def __init__(self, session: use_cassette, stored: Path, *, update: bool) -> None:
        self._session, self._stored, self._update = session, stored, update
        self._pending: tuple[bytes, str] | None = None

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
        """Fails where a provider lost or misplaced data, and on a reply that is an error unless a retry got past it."""
        __tracebackhide__ = True
        rounds, errors = self._some_rounds(), []
        for number, each in enumerate(rounds, 1):
            lost = [f"{found.rule}: {found.message}" for found in each.reply.findings if found.level == "error"]
            if (failure := each.reply.error) and not lost:
                retried = any(later.request == each.request and not later.reply.error for later in rounds[number:])
                lost = [] if retried else [f"the reply is an error (HTTP {failure.status}): {failure.message}"]
            errors += [f"round {number}: {line}" for line in lost]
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
        path = self._stored
        records = [round_record(each, chat) for each in self._session.exchanges if (chat := read_exchange(each))]
        if not path.exists():
            changes = "There was no stored transcript."
        elif not (changes := "\n".join(map(describe, compare(read_model(ExpectedTranscript, path), records)))):
            return
        if not self._update:
            # A failed test saves no recording, so that has to be asked for again.
            again = "--wireproof-record=all " if getattr(self._session, "recorder", None) else ""
            raise AssertionError(f"{path}\n{changes}\nIf this run is right, store it with {again}--wireproof-update.")
        self._pending = ExpectedTranscript.of(records).dump(), changes

    def store(self) -> None:
        """Called once the test has passed, so that a transcript never changes without its cassette."""
        if self._pending:
            content, changes = self._pending
            write_atomically(self._stored, content)
            warnings.warn(TranscriptUpdated(f"Wrote {self._stored}\n{changes}"), stacklevel=1)

    def _some_rounds(self) -> Transcript:
        return self.rounds or pytest.fail("No chat request has been made yet, so there is nothing to check.")
