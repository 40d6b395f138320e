"""Tells markup that a model wrote from markup that it only shows: in code, a block quote or quotation marks."""

import re
from collections.abc import Iterator

_SHOWN = (
    r"^[ \t]*(?P<fence>```+|~~~+)[^`\n]*\n(?s:.*?)(?:^[ \t]*(?P=fence)|\Z)"
    r"|(?P<ticks>`++)(?:[^`\n]|\n(?!\n)){0,4000}+(?P=ticks)"
    r"|^[ \t]*>.*"
)
_QUOTES = {'"': '"', "“": "”", "「": "」"}
_REACH = 2000


class Scanner:
    """Finds `pattern` outside code and block quotes. Set `position` to go on from further ahead."""

    def __init__(self, pattern: str, text: str) -> None:
        self.position = 0
        self._pattern = re.compile(f"(?P<wanted>{pattern})|{_SHOWN}", re.M)
        self._text = text

    def __iter__(self) -> Iterator[re.Match[str]]:
        while found := self._pattern.search(self._text, self.position):
            self.position = found.end()
            if found["wanted"]:
                yield found


def in_a_sentence(text: str, start: int, end: int) -> bool:
    """Whether a lone tag stands between the words of a sentence, as when a model explains it."""
    return bool(re.fullmatch(r"\w ", text[max(start - 2, 0) : start]) and re.match(" [a-z]|[.,]", text[end : end + 2]))


def in_quotation_marks(text: str, floor: int, start: int, end: int) -> bool:
    """Whether a quotation opens on the line before `start`, no earlier than `floor`, and closes after `end`."""
    before = text[max(floor, start - _REACH) : start].rpartition("\n")[2]
    after = text[end : end + _REACH].partition("\n")[0]
    if before.endswith("'") and after.startswith("'"):
        return True
    return any(
        closer in after
        and (before.count(opener) % 2 if opener == closer else before.count(opener) > before.count(closer))
        for opener, closer in _QUOTES.items()
    )
