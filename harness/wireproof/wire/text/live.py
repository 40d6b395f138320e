"""Decides which text is safe to show while a reply is still arriving.

Whatever may turn out to be markup waits until the reply is whole. Only a lone closing think tag cannot be foreseen:
what came before it has been shown as text by then, and the final reply is the authority.
"""

import re

from wireproof.model import Message, Reasoning, Text
from wireproof.wire.text.dialects import MARKUPS
from wireproof.wire.text.reading import STRIPPED_CHANNEL, THINK_TAGS, WRAPPERS

_MARKERS = (*MARKUPS, *THINK_TAGS, *THINK_TAGS.values(), *WRAPPERS)
_BEGINNINGS = frozenset(marker[:length] for marker in _MARKERS for length in range(1, len(marker)))
_WORD_STARTS = "|".join(sorted({rf"{marker[0]}(?:{marker[1]}|\Z)" for marker in _MARKERS if marker[0].isalpha()}))
_MARKER_START = re.compile(rf"[<\[\]◁]|\b(?:{_WORD_STARTS})|(?P<half>[\ud800-\udfff])")


class LiveText:
    def __init__(self, has_tools: bool) -> None:
        self._has_tools = has_tools
        self._waiting = ""
        self._pending: list[str] = []
        self._closer = ""
        self._holding = False
        self._text: list[str] = []
        self._reasoning: list[str] = []

    def reasoning(self, piece: str) -> list[Text | Reasoning]:
        if not self._reasoning and self._closer:
            piece = piece.lstrip()
        # Half a surrogate pair cannot be printed.
        piece = piece.encode(errors="ignore").decode()
        self._reasoning += [piece] if piece else []
        return [Reasoning(piece)] if piece else []

    def text(self, piece: str) -> list[Text | Reasoning]:
        if self._holding:
            return []
        self._pending.append(piece)
        # Trailing space is never shown yet, and some models write it without end.
        if piece.isspace():
            return []
        piece, self._pending = "".join(self._pending), []
        self._waiting = (self._waiting + piece).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        shown: list[Text | Reasoning] = []
        if not self._text and not self._closer and not self._reasoning:
            opening = self._waiting.lstrip()
            if opener := next((tag for tag in THINK_TAGS if opening.startswith(tag)), None):
                self._closer, self._waiting = THINK_TAGS[opener], opening.removeprefix(opener)
        if self._closer:
            thought, closed, rest = self._waiting.partition(self._closer)
            ready = (thought if closed else thought[: 1 - len(self._closer)]).rstrip()
            shown += self.reasoning(ready)
            self._waiting = rest if closed else thought[len(ready) :]
            if not closed:
                return shown
            self._closer, self._reasoning = "", self._reasoning or [""]
        if not self._text:
            self._waiting = self._waiting.lstrip() if self._reasoning else self._waiting
            self._holding = self._has_tools and self._waiting.lstrip().startswith(("{", "[")) and self._is_not_a_tag()
            if STRIPPED_CHANNEL.startswith(self._waiting):
                return shown
            self._holding |= self._waiting.startswith(STRIPPED_CHANNEL) and self._waiting[8].isalnum()
        if not self._holding and (ready := self._waiting[: self._safe_length()].rstrip()):
            self._text.append(ready)
            self._waiting = self._waiting[len(ready) :]
            shown.append(Text(ready))
        return shown

    def rest(self, final: Message) -> list[Text | Reasoning]:
        """What the final message holds beyond the pieces already shown."""
        reasoning, text = _beyond(final.reasoning, self._reasoning), _beyond(final.text, self._text)
        self._reasoning, self._text = [final.reasoning], [final.text]
        return [piece for piece in (Reasoning(reasoning), Text(text)) if piece.text]

    def _is_not_a_tag(self) -> bool:
        return not any(tag.startswith(self._waiting.lstrip()) for tag in THINK_TAGS)

    def _safe_length(self) -> int:
        for found in _MARKER_START.finditer(self._waiting):
            tail = self._waiting[found.start() : found.start() + 40]
            self._holding = tail.startswith(_MARKERS)
            if self._holding or found["half"] or tail in _BEGINNINGS:
                return found.start()
        return len(self._waiting)


def _beyond(final: str, shown: list[str]) -> str:
    already = "".join(shown)
    return final.removeprefix(already) if final.startswith(already) else final.lstrip().removeprefix(already.lstrip())
