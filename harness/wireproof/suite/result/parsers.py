"""How a server's tool-call parser did on one case of one model family."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from wireproof.model import Evidence, Json
from wireproof.suite.result.providers import Mode
from wireproof.suite.strict import Strict

ParserVerdict: TypeAlias = Literal[
    "exact", "wrong arguments", "lost", "leaked as text", "error", "hang", "not measured"
]


class ParserAttempt(Strict):
    """`got` is what the server returned if that was not what was meant, or why nothing was measured."""

    verdict: ParserVerdict
    got: str = ""

    @property
    def failed(self) -> bool:
        return self.verdict not in ("exact", "not measured")


class ParserCase(Strict):
    # The server's name and version.
    server: str
    family: str
    case: str
    model_text: str = ""
    meant: str = ""
    attempts: dict[Mode, ParserAttempt] = Field(min_length=1)
    # The command that runs this case alone.
    command: str = ""
    evidence: Evidence | None = None

    @property
    def id(self) -> str:
        return f"{self.server}/{self.family}/{self.case}"

    @property
    def failed(self) -> bool:
        return any(attempt.failed for attempt in self.attempts.values())

    @property
    def measured(self) -> bool:
        return any(attempt.verdict != "not measured" for attempt in self.attempts.values())


def _from_version_1(entries: Json) -> Json:
    """Version 1 held one LFM text in each entry, with every parser's reading of it."""
    if not isinstance(entries, list):
        return entries
    cases = []
    for entry in entries:
        match entry:
            case {"name": name, "model_text": text, "expected": meant, "readings": dict(readings)}:
                shared = {"family": "lfm", "case": name, "model_text": text, "meant": meant}
                shared["evidence"] = entry.get("evidence")
                for server, reading in readings.items():
                    cases.append({"server": server, "attempts": {"plain": _attempt(reading, meant)}, **shared})
            case _:
                cases.append(entry)
    return cases


def _attempt(reading: Json, meant: Json) -> Json:
    if reading == meant:
        return {"verdict": "exact"}
    openings = {"refused: ": "error", "lost: ": "lost", "text ": "leaked as text"}
    verdict = next((word for opening, word in openings.items() if str(reading).startswith(opening)), "wrong arguments")
    return {"verdict": verdict, "got": reading}


ParserCases: TypeAlias = Annotated[tuple[ParserCase, ...], BeforeValidator(_from_version_1)]
