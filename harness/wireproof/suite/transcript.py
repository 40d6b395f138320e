"""The expected transcript that sits beside a cassette: what was sent in each round, and what came back."""

from collections.abc import Iterable
from typing import Literal

from wireproof.suite.files import dump_json
from wireproof.suite.result.records import MessageRecord, ReplyRecord, RoundRecord
from wireproof.suite.strict import Strict


class TranscriptRound(Strict):
    sent: tuple[MessageRecord, ...]
    reply: ReplyRecord


class ExpectedTranscript(Strict):
    # Version 1 says nothing of images and documents.
    version: Literal[1, 2] = 2
    rounds: tuple[TranscriptRound, ...]

    @classmethod
    def of(cls, rounds: Iterable[RoundRecord]) -> "ExpectedTranscript":
        # An error's wording is ours and may improve, so only its kind is kept.
        kept = (TranscriptRound(sent=each.sent, reply=each.reply.model_copy(update={"error": None})) for each in rounds)
        return cls(rounds=tuple(kept))

    def dump(self) -> bytes:
        return dump_json({"version": self.version, **self.model_dump(exclude_defaults=True)})
