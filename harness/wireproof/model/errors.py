"""The errors that users see, and the wording they share."""

import re
from collections.abc import Iterable
from unicodedata import normalize

# Controls other than tab and newline, direction overrides, and code points that UTF-8 or XML cannot hold.
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_LISTED_NAMES = 40


class WireproofError(Exception):
    """The message says what happened, where, and what to do. Commands print it with no traceback and exit 2."""


class NotCarried(WireproofError):
    """A request holds a part or an option that its protocol has no way to say. Nothing was sent."""

    def __init__(self, protocol: str, what: str, advice: str = "Leave it out, or use another protocol.") -> None:
        super().__init__(protocol, what, advice)
        self.protocol, self.what = protocol, what

    def __str__(self) -> str:
        return "The {} protocol cannot carry {}. {}".format(*self.args)


def printable(text: str) -> str:
    """`text` with every character that could steer a terminal written as an escape."""
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")


def suggest(typed: str, valid: Iterable[str]) -> str:
    """Names the nearest valid name, if one is near, and then all of them unless they are too many to read."""
    from difflib import get_close_matches

    names = sorted(valid)
    folded, typed = {name.casefold(): name for name in names}, normalize("NFKC", typed).casefold()
    if len(names) > _LISTED_NAMES:
        return f"Did you mean {folded[get_close_matches(typed, folded, n=1, cutoff=0)[0]]!r}?"
    nearest = "".join(f"Did you mean {folded[name]!r}? " for name in get_close_matches(typed, folded, n=1))
    return f"{nearest}Choose from: {', '.join(names)}."
