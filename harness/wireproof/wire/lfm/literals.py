"""Reads Python and JSON literals from model text, and evaluates nothing.

`ast` will not do: models mix the two notations, write `from=` and `07`, and leave newlines raw in strings.
Whatever is not a literal raises ValueError, which says what was found and where.
"""

import math
import re
from collections.abc import Iterator

from wireproof.model import Json, JsonObject
from wireproof.model.limits import NESTING

_SPACE = re.compile(r"\s*")
_STRING_START = re.compile(r"""([rRuUfF]?)('''|\"""|'|")""")
_STRING_BODIES = {
    quote: re.compile(rf"([^{quote[0]}\\]*(?:(?:\\.|(?!{quote}){quote[0]})[^{quote[0]}\\]*)*){quote}", re.S)
    for quote in ("'", '"', "'''", '"""')
}
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:_[0-9]+)*+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LEADING_ZERO = re.compile(r"[-+]?0+[1-9]")
_WORD = re.compile(r"\w+")
_CONSTANTS = {"True": True, "true": True, "False": False, "false": False, "None": None, "null": None}
_ESCAPE = re.compile(
    r"\\(?:(?P<pair>u[dD][89abAB]{h}{{2}}\\u[dD][c-fC-F]{h}{{2}})|(?P<hex>x{h}{{2}}|u{h}{{4}}|U00(?:0{h}|10){h}{{4}})"
    r"|(?P<octal>[0-7]{{1,3}})|.)".format(h="[0-9a-fA-F]"),
    re.S,
)
_SIMPLE_ESCAPES = dict(zip("abfnrtv\\'\"", "\a\b\f\n\r\t\v\\'\"", strict=True)) | {"\n": ""}


class LiteralScanner:
    """A position in `text`. `repairs` names each liberty taken, once."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.repairs: list[str] = []

    def peek(self) -> str:
        """Skips white space and gives the next character, or an empty string at the end."""
        self.match(_SPACE)
        return self.text[self.at : self.at + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self.at += found
        return found

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def repaired(self, what: str) -> None:
        if what not in self.repairs:
            self.repairs.append(what)

    def refusal(self, what: str) -> ValueError:
        if not self.peek():
            return ValueError("cut off: the text ends inside the call")
        return ValueError(f"{what} at character {self.at}: {self.text[self.at : self.at + 24]!r}")

    def items(self, closer: str) -> Iterator[None]:
        """Pauses at each item of a comma-separated run, for the caller to read it."""
        while not self.take(closer):
            yield
            if not self.take(",") and self.peek() != closer:
                raise self.refusal(f"neither a comma nor {closer!r}")

    def value(self, depth: int = 0) -> Json:
        if depth > NESTING:
            raise ValueError(f"nested more than {NESTING} deep")
        if self.take("["):
            return [self.value(depth + 1) for _ in self.items("]")]
        if self.take("("):
            values = [(self.value(depth + 1), self.peek()) for _ in self.items(")")]
            only_brackets = len(values) == 1 and values[0][1] == ")"
            return values[0][0] if only_brackets else [value for value, _ in values]
        if self.take("{"):
            return self._object(depth)
        if opening := self.match(_STRING_START):
            return self._string(opening[2], opening[1].lower())
        if number := self.match(_NUMBER):
            return self._number(number[0])
        if (word := _WORD.match(self.text, self.at)) and word[0] in _CONSTANTS:
            self.at = word.end()
            return _CONSTANTS[word[0]]
        raise self.refusal("not a literal")

    def key(self, depth: int) -> Json:
        return self.value(depth)

    def _object(self, depth: int) -> JsonObject | list[Json]:
        found: JsonObject = {}
        members: list[Json] = []
        for _ in self.items("}"):
            key = self.key(depth + 1)
            if not found and self.peek() in (",", "}") and not isinstance(key, list | dict):
                members.append(key)
                continue
            if members or not isinstance(key, str) or not self.take(":"):
                raise self.refusal("not an object with string keys")
            if key in found:
                raise ValueError(f"repeated key {key!r}")
            found[key] = self.value(depth + 1)
        if members:
            self.repaired("read a set as a list, in written order")
        return list(dict.fromkeys(members)) or found

    def _string(self, quote: str, prefix: str) -> str:
        if not (match := self.match(_STRING_BODIES[quote])):
            raise ValueError("cut off: the text ends inside a string")
        body = match[1]
        if len(quote) == 1 and "\n" in body:
            self.repaired("kept a raw newline in a string")
        if prefix == "f":
            if re.search("[{}]", re.sub("{{|}}", "", body)):
                raise ValueError("an f-string with a placeholder is an expression, not a literal")
            body = body.replace("{{", "{").replace("}}", "}")
            self.repaired("read an f-string that has no placeholder as a string")
        return body if prefix == "r" else unescape(body, quote)

    def _number(self, digits: str) -> int | float:
        if digits.lstrip("+-").replace("_", "").isdigit():
            if _LEADING_ZERO.match(digits):
                self.repaired("read an integer with a leading zero as decimal")
            return int(digits)
        if math.isinf(number := float(digits)):
            raise ValueError(f"number out of range: {digits[:24]}")
        return number


def unescape(body: str, quote: str) -> str:
    """An unknown escape keeps its backslash, as in Python. `\\/` is a slash only where the string could be JSON."""

    def decode(escape: re.Match[str]) -> str:
        if pair := escape["pair"]:
            return bytes.fromhex(pair[1:5] + pair[7:]).decode("utf-16-be")
        if escape["hex"]:
            return chr(int(escape["hex"][1:], 16))
        if escape["octal"]:
            return chr(int(escape["octal"], 8))
        letter = escape[0][1]
        if letter in "xuUN":
            raise ValueError(f"unreadable escape {body[escape.start() : escape.start() + 10]!r}")
        return "/" if (letter, quote) == ("/", '"') else _SIMPLE_ESCAPES.get(letter, escape[0])

    return _ESCAPE.sub(decode, body)
