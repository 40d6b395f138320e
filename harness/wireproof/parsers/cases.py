"""What a model means to say in each case, in no family's markup."""

from dataclasses import dataclass

from wireproof.model import Json, JsonObject
from wireproof.wire.lfm.calls import Call

# Stands for the marker that ends a call in the family's own markup.
CLOSING_MARKER = "{closing marker}"


@dataclass(frozen=True)
class Sample:
    calls: tuple[Call, ...] = ()
    text: str = ""
    reasoning: str = ""
    # The token limit ends the reply just ahead of this text.
    cut_before: str = ""


def _object(**properties: Json) -> JsonObject:
    return {"type": "object", "properties": properties, "required": list(properties)}


_STRING, _INTEGER, _BOOLEAN = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
# Keys are in alphabetical order, so that a template that sorts them and a grammar that follows the schema agree.
TOOLS: dict[str, JsonObject] = {
    "save": _object(text=_STRING),
    "get-note": _object(text=_STRING),
    "ping": _object(),
    "pair": _object(a=_STRING, b=_STRING),
    "count": _object(n=_INTEGER),
    "pick": _object(ids={"type": "array", "items": _INTEGER}),
    "scale": _object(by={"type": "number"}, on=_BOOLEAN),
    "limit": _object(n={"type": ["integer", "null"]}),
    "order": _object(items={"type": "array", "items": _object(n=_INTEGER, sku=_STRING)}, who=_object(name=_STRING)),
}
_BEYOND_A_FLOAT = 2**53 + 1


def _call(name: str, **arguments: Json) -> Sample:
    return Sample(((name, arguments),))


_HELLO = _call("save", text="hello")
CASES = {
    "simple": _HELLO,
    "no-arguments": _call("ping"),
    "hyphenated-name": _call("get-note", text="hello"),
    "escaped-newline": _call("save", text="line one\n\tline two"),
    "escaped-quotes": _call("save", text='She said "hi", it\'s fine'),
    "escaped-backslash": _call("save", text="C:\\temp\\new"),
    "unicode": _call("save", text="天津 🌏 café"),
    "edge-whitespace": _call("save", text="    return x\n"),
    "empty-string": _call("save", text=""),
    "string-like-number": _call("pair", a="007", b="123"),
    "string-like-literal": _call("pair", a="true", b="null"),
    "string-like-json": _call("save", text='{"k": [1, 2]}'),
    "string-like-xml": _call("save", text="a < b && <b>c</b> &amp; d"),
    "string-with-brackets": _call("save", text="if (x) { y(]; }}, z=1"),
    "string-with-marker": _call("save", text=f"ends with {CLOSING_MARKER} here"),
    "big-integer": _call("count", n=_BEYOND_A_FLOAT),
    "big-integer-in-list": _call("pick", ids=[_BEYOND_A_FLOAT]),
    "float-and-boolean": _call("scale", by=-0.25, on=False),
    "null": _call("limit", n=None),
    "nested": _call("order", items=[{"n": 2, "sku": "C-3"}, {"n": 5, "sku": "9"}], who={"name": "Ada"}),
    "parallel": Sample((*_HELLO.calls, ("count", {"n": 3}))),
    "repeated": Sample(_HELLO.calls * 2),
    "text-only": Sample(text="No call is needed."),
    "text-before-call": Sample(_HELLO.calls, text="Let me check."),
    "reasoning-before-call": Sample(_HELLO.calls, reasoning="I should save it."),
    "cut-by-limit": Sample(_call("save", text="delete nothing but the drafts").calls, cut_before=" but the"),
    # Only for a family whose published template spells a call otherwise than its documentation does.
    "template-spelling": _call("pair", a="it's", b="two"),
}
