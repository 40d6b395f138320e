"""The parts of a reply while they are still arriving."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from wireproof.model import Json, JsonObject
from wireproof.wire.rules.findings import Place

DraftKind: TypeAlias = Literal["text", "reasoning", "refusal", "call", "opaque"]


@dataclass(slots=True, eq=False)
class Draft:
    """`pieces` are fragments of text, or of a call's arguments. `places` has the event that brought each."""

    kind: DraftKind
    opened: Place
    pieces: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    echo: JsonObject = field(default_factory=dict)
    id: str = ""
    name: str = ""
    # A call's arguments where they came as a value, or an opaque part's content.
    value: Json = None
    # The protocol itself says that this call is unfinished.
    cut: bool = False

    @property
    def span(self) -> Place:
        return self.opened[0], (self.places[-1] if self.places else self.opened)[1]
