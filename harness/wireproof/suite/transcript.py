"""The expected transcript that sits beside a cassette: what was sent in each round, and what came back."""

from collections.abc import Iterable
from typing import Literal

from wireproof.suite.files import dump_json
from wireproof.suite.result.records import MessageRecord, ReplyRecord, RoundRecord
from wireproof.suite.scenario import Scenario
from wireproof.suite.strict import Strict


class TranscriptRound(Strict):
    sent: tuple[MessageRecord, ...]
    reply: ReplyRecord


class Waiver(Strict):
    """A known deviation of a bundled profile, without its words."""

    rule: str | None = None
    scenario: str | None = None
    mode: Literal["stream", "plain"] | None = None


class Basis(Strict):
    """All that a verdict on the cassette took from wireproof itself, so that an upgrade cannot change the verdict."""

    wireproof: str
    # Covers the cassette's bodies, the rounds, the scenario and the project's own `[requests]`.
    digest: str = ""
    # The warnings and errors that were found.
    rules: tuple[str, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    # Only for a bundled scenario. A project's own is its own to keep in step.
    scenario: Scenario | None = None


class ExpectedTranscript(Strict):
    # Version 1 has no basis, and says nothing of images and documents.
    version: Literal[1, 2] = 2
    rounds: tuple[TranscriptRound, ...]
    basis: Basis | None = None

    @classmethod
    def of(cls, rounds: Iterable[RoundRecord]) -> "ExpectedTranscript":
        # An error's wording is ours and may improve, so only its kind is kept.
        kept = (TranscriptRound(sent=each.sent, reply=each.reply.model_copy(update={"error": None})) for each in rounds)
        return cls(rounds=tuple(kept))

    def dump(self) -> bytes:
        return dump_json({"version": self.version, **self.model_dump(exclude_defaults=True, exclude={"version"})})
