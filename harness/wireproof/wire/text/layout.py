"""A layout is markup as a model writes it, with `{fields}`. The pattern that reads it is derived from it.

The pattern takes any spacing and either quotation mark, and the other spellings that models are known to write.
"""

import re
from dataclasses import dataclass, field
from functools import cache

from wireproof.model import JsonObject, ToolSpec

_BARS = "[|｜‖]{1,2}"
_SPELLINGS = {
    "{name}": r"(?P<name>[\w$@][\w$@.:/-]{0,127}+)",
    "{key}": r"(?P<key>[^<>\"\n]{1,200}?)",
    "{id}": r"[\w-]{0,64}",
    ' index="{number}"': r"(?:\s+index=\"\d{1,9}\")?",
    ' string="{is_string}"': r"(?:\s+string=[\"'“”](?P<stated>true|false)[\"'“”])?",
    ' type="{type}"': r"(?:\s+type=\"(?P<stated>\w{1,9})\")?",
    ' type="object"': r"(?:\s+type=\"object\")?",
    '">': r"[\"'“”]\s*(?P<empty>/)?>",
    'name="{name}">': r"name=[\"'“”]?(?P<name>[\w$@][\w$@.:/-]{0,127}?)[\"'“”]?\s*(?P<empty>/)?>",
    'name="{key}">': r"name=[\"'“”]?(?P<key>[^<>\"“”=\n]{1,200}?)[\"'“”]?\s*(?P<empty>/)?>",
    "<function=": r"<function=\s*[\"'“”]?",
    "<parameter=": r"<parameter=\s*[\"'“”]?",
    "{name}>": r"(?P<name>[\w$@][\w$@.:/-]{0,127})[\"'“”]?\s*>",
    "{key}>": r"(?P<key>[^<>\"\n]{1,200}?)[\"'“”]?\s*>",
    "<arg_value>": r"(?:\s*<arg_value>)?",
    "<tool_call>{name}": r"<tool_call>\s*(?P<name>[\w$@][\w$@.:/-]{0,127})(?:\s*<tool_sep>)?",
    "｜DSML｜tool_calls>": rf"(?:{_BARS}\s*DSML\s*{_BARS})\s*(?:tool_?|function_)?calls(?:\|?>|\|)",
    "｜DSML｜": rf"(?:{_BARS}\s*DSML\s*{_BARS})?\s*",
    "functions.{name}:": r"(?:functions\.)?(?P<name>[\w$@][\w$@./-]{0,127})(?::|(?=\s*<))",
    "_calls_section_": "_calls?_section_",
    "<|tool_call>call:": r"<\|tool_call>\s*(?:call:)?",
    "{position}": r"\d{0,9}",
    "[ARGS]": r"(?:\[CALL_ID\]\w{1,64})?(?:\[ARGS\]|(?=\s*\{))",
    "function<｜tool_sep｜>": r"(?:function\s*<｜tool_sep｜>)?",
    "\n```json\n": r"\s*```(?:json)?",
    # Harmony calls from any channel, and states the content type in many ways.
    "commentary": "(?:commentary|analysis|final)",
    "assistantcommentary": "(?:assistant)?(?:commentary|analysis)",
    " <|constrain|>json<|message|>": r"[^<{]{0,40}(?:<\|(?:channel|constrain)\|>[^<{]{0,40}){0,3}<\|message\|>",
    " json": r"(?:\s+(?:json|code))?\s*(?=\{)",
    "<|channel|>commentary to=functions.": (
        r"<\|channel\|>\s*(?:commentary|analysis|final)(?:\s*<\|constrain\|>\s*json)?\s*to=(?:functions\.)?"
    ),
    "<|call|>": r"<\|(?:call|end|return)\|>",
}
_PIECE = re.compile("|".join([*map(re.escape, sorted(_SPELLINGS, key=len, reverse=True)), r"\s+", "."]))
_NAME_DEBRIS = re.compile(r"^\s*(?:functions|default_api)[.:]|<[|｜].*|:\d+$|^\s+|\s+$", re.S)
_MARKER = re.compile(r"<\|close\|>\w+<\|sep\|>|(?:\]<\]minimax\[>\[)?<[^<>]+>|```|\[END\w+\]")


def bare_name(name: str) -> str:
    """A tool's name, less the namespace, number or control token that a model attached."""
    return _NAME_DEBRIS.sub("", name)


@cache
def source(layout: str) -> str:
    """The regular expression for a layout, less the space around it."""
    pieces: list[str] = _PIECE.findall(layout if layout.endswith("```json\n") else layout.strip())
    patterns = []
    for previous, piece in zip(["", *pieces], pieces, strict=False):
        if piece.isspace():
            patterns.append(r"\s*+")
            continue
        if (previous.endswith((">", "}")) and piece.startswith("<") and piece != "<arg_value>") or (
            previous.endswith(">") and piece.startswith(("{name}", "{key}", "function"))
        ):
            patterns.append(r"\s*+")
        patterns.append(_SPELLINGS.get(piece) or ("[\"'“”]" if piece == '"' else re.escape(piece)))
    return "".join(patterns)


def closers(layout: str) -> list[str]:
    """A pattern for each marker of a closing layout. Any of them may be missing, as a stop token is."""
    return [source(marker) for marker in _MARKER.findall(layout)]


@cache
def after_space(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*+(?:{pattern})")


@dataclass(slots=True)
class Cursor:
    """A position in a reply's text. `repairs` names each liberty taken, and `name` the call being read."""

    text: str
    at: int
    tools: dict[str, ToolSpec]
    # The token limit ended the text, so its end closes nothing.
    truncated: bool = True
    name: str = ""
    repairs: list[str] = field(default_factory=list)

    def sees(self, pattern: str) -> re.Match[str] | None:
        return after_space(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def repaired(self, *repairs: str) -> None:
        self.repairs += [repair for repair in repairs if repair not in self.repairs]

    def declared(self, name: str) -> str:
        """The declared tool that a name stands for, or else the name."""
        if name in self.tools or bare_name(name) not in self.tools:
            return name
        self.repaired(f"read {name} as {bare_name(name)}")
        return bare_name(name)

    @property
    def schema(self) -> JsonObject:
        return self.tools[self.name].parameters if self.name in self.tools else {}


@dataclass(frozen=True)
class Frame:
    """The patterns around a call's body: what opens a call, and what may close this one."""

    head: str
    tail: str
