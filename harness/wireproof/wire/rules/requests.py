"""The rules that providers enforce on a request: the checks that read its meaning, and how any are applied.

A protocol's `refusals.py` says which hold there, and adds those that read the body as it was written.
Each check yields a description of every breach.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import TypeAlias

from wireproof.model import Finding, Json, JsonObject, Request, ToolCall
from wireproof.wire.rules.findings import Log

Check: TypeAlias = Callable[[Request, JsonObject], Iterable[str]]

_ID_RULES = ("request-id-format", "request-id-characters", "request-id-too-long")
# What a refusal speaks of when this rule, which only some hosts enforce, is its cause.
_CUES = {
    "request-id-format": r"\b9\b|nine|a-z|alphanumeric",
    "request-id-too-long": r"too long|length|\b40\b",
    "request-id-characters": r"pattern|character",
    "request-id-refused": r"\bid\b",
    "request-item-id-foreign": r"\bid\b",
    "request-result-id-repeated": "duplicate|unique|repeat",
    "request-tool-repeated": "duplicate|unique|repeat",
    "request-reasoning-missing": "reasoning",
    "request-reasoning-refused": "reasoning|plan|status|content|thinking is (disabled|off)",
    "request-reasoning-parted": "reasoning",
    "request-thinking-missing": "thinking",
    "request-thinking-late": "thinking",
    "request-signature-missing": "signature",
    "request-signature-empty": "signature",
    "request-choice-nested": "(?s)choice.*name|name.*choice",
    "request-choice-object": "(?s)choice.*(string|object)|(string|object).*choice",
    "request-choice-with-thinking": "(?s)choice.*thinking|thinking.*choice",
    "request-content-null": "(?s)content.*(null|nil|none|string)",
    "request-content-empty": "empty|blank",
    "request-content-parts": "(?s)content.*string",
    "request-assistant-empty": "assistant|empty",
    "request-text-empty": "text|empty",
    "request-media-in-result": r"\btool\b",
    "request-arguments-invalid": "arguments",
    "request-tool-name": r"\bnames?\b",
    "request-json-unmentioned": "(?s)(word|contain).*json",
    "request-schema-closed": "additional.?properties",
    "request-schema-empty": "propert",
    "request-system-late": "system",
    "request-prefill-refused": "prefill|end with|last message",
    "request-opens-with-model": "first|start|begin|alternat",
    "request-turns-repeat": "alternat|successive|consecutive|(after|follow) a user",
    "request-tool-after-user": "role|order",
    "request-user-after-tool": "role|order|same turn",
    "request-result-misplaced": "tool|function|result",
    "request-calls-empty": "tool.?calls|empty",
    "request-results-split": "result|response",
    "request-result-empty": "blank|empty|whitespace",
    "request-call-id-repeated": "duplicate|unique|repeat",
    "request-thinking-unsigned": "signature",
    "request-text-beside-calls": "same turn|text|content",
    "request-options-clash": r"only|both|together|combin|mutual|support|allow|without",
    "request-tool-schema": "schema|propert|parameters|enum|items|required",
    "request-reasoning-dangling": "reasoning|thinking",
    "request-prefill-space": "space",
    "request-message-empty": "empty|short|least|content|parts",
}
# Refusals that no rule explains, and those that only a rule which the words bear out may explain.
_OTHER_CAUSE = re.compile(
    r"api.?key|\bauth|quota|credit|balance|context.(length|window|size)|(prompt|messages).{0,9}too long|token count"
    r"|(invalid|unknown|no such) model|model.{0,60}(not (exist|found))",
    re.I,
)
_OTHER_SUBJECT = re.compile(
    r"image|audio|multimodal|vision|ur[il]\b|\bfile|temperature|logprobs|model.{0,60}valid", re.I
)
_REFUSES_A_FIELD = re.compile(
    r"unknown|unrecogni|unexpected|extra|additional|unsupported|n[o']t (a )?(valid|support|permit|allow|accept)", re.I
)
# Refusals use these words whatever they are about.
_COMMON_KEY = re.compile(
    "model|messages?|contents?|parts|input|type|role|text|name|id|tools?|function|parameters|properties|value|error"
    "|source|data|required|arguments"
)
# Only the provider can tell that a signature is wrong, so only its words show that.
_SIGNATURE_WORDS = re.compile(r"signature|encrypted|thinking.*(modified|changed|altered)", re.I | re.S)
_SIGNED = ("signature", "data", "thoughtSignature", "extra_content", "reasoning_details", "item")


@dataclass(frozen=True, slots=True)
class Refusals:
    """What the hosts of one protocol refuse. Both tables give a rule's check by its id."""

    # By the protocol's own vendor. The agent obeys these on every host.
    always: Mapping[str, Check] = field(default_factory=dict)
    # These conflict, so a profile names the ones that apply.
    on_some_hosts: Mapping[str, Check] = field(default_factory=dict)

    def id_shapes(self, rules: Iterable[str]) -> list[Check]:
        """The checks among `rules` that one call's id alone can fail."""
        return [check for rule in rules if rule in _ID_RULES and (check := self._check(rule))]

    def _check(self, rule: str) -> Check | None:
        return self.always.get(rule) or self.on_some_hosts.get(rule) or _CHECKS.get(rule)

    def breaches(self, request: Request, body: JsonObject, rules: Iterable[str]) -> list[Finding]:
        log = Log()
        for rule in rules:
            check = self._check(rule)
            for where in check(request, body) if check else ():
                log.add(rule, where)
        return list(log.findings())

    def explain(self, request: Request, body: JsonObject, rules: Iterable[str], refusal: str) -> list[Finding]:
        """Why a host that is known to enforce `rules` refused the request with these words.

        A rule of other hosts is a warning if the words bear it out. Failing any cause, each such rule is a note.
        """
        if _OTHER_CAUSE.search(refusal):
            return []
        certain = dict.fromkeys([*self.always, *rules])
        broken = self.breaches(request, body, certain)
        possible = self.breaches(request, body, (rule for rule in self.on_some_hosts if rule not in certain))
        found = [each for each in broken if re.search(_CUES.get(each.rule, ""), refusal, re.I)]
        found = found or [each for each in possible if re.search(_CUES.get(each.rule, "^$"), refusal, re.I)] or broken
        if not found and _SIGNATURE_WORDS.search(refusal):
            found = self.breaches(request, body, ["request-signature-invalid"])
        if not found and _REFUSES_A_FIELD.search(refusal):
            words = {word for word in re.findall(r"[\w$]++(?! models)", refusal) if not _COMMON_KEY.fullmatch(word)}
            log = Log()
            for place in _places_of(words, body, ""):
                log.add("request-field-unknown", place)
            found = list(log.findings())
        if found or _OTHER_SUBJECT.search(refusal):
            return found
        return [
            replace(each, level="note", message=f"A possible cause, on some hosts. {each.message}") for each in possible
        ]


def _places_of(keys: set[str], value: Json, place: str) -> Iterator[str]:
    if isinstance(value, list):
        for number, item in enumerate(value):
            yield from _places_of(keys, item, f"{place}[{number}]")
    elif isinstance(value, dict):
        for key, inner in value.items():
            path = f"{place}.{key}".removeprefix(".")
            yield from [path] if key in keys else _places_of(keys, inner, path)


def shared(names: str) -> dict[str, Check]:
    """The checks of these space-separated rules, which mean the same in every protocol."""
    return {f"request-{name}": _CHECKS[f"request-{name}"] for name in names.split()}


def each_call(breaks: Callable[[ToolCall], object]) -> Check:
    return lambda request, body: (
        f"call {call.id}" for message in request.messages for call in message.tool_calls if breaks(call)
    )


def ids_over(length: int) -> Check:
    return each_call(lambda call: len(call.id) > length)


def tool_names_unlike(pattern: str, echoed_too: bool = False) -> Check:
    def check(request: Request, body: JsonObject) -> Iterator[str]:
        names = [tool.name for tool in request.tools if not tool.built_in]
        names += [call.name for turn in request.messages for call in turn.tool_calls if echoed_too and call.name]
        return (f"tool {name!r}" for name in names if not re.fullmatch(pattern, name))

    return check


def _never_after(*pairs: tuple[str, str]) -> Check:
    return lambda request, body: (
        f"messages[{number}]"
        for number, (first, second) in enumerate(pairwise(request.messages), 1)
        if (first.role, second.role) in pairs
    )


def _orphans(request: Request, body: JsonObject) -> Iterator[str]:
    if body.get("previous_response_id") or body.get("conversation"):
        return
    called: set[str] = set()
    for message in request.messages:
        called.update(call.id for call in message.tool_calls)
        yield from (f"result {result.call_id}" for result in message.tool_results if result.call_id not in called)


def _unanswered(request: Request, body: JsonObject) -> Iterator[str]:
    waiting: set[str] = set()
    for message in request.messages:
        waiting.update(call.id for call in message.tool_calls)
        waiting.difference_update(result.call_id for result in message.tool_results)
    yield from each_call(lambda call: call.id in waiting)(request, body)


def _misplaced(request: Request, body: JsonObject) -> Iterator[str]:
    called: set[str] = set()
    answerable: set[str] = set()
    earlier = ""
    for message in request.messages:
        if message.role != "tool" and (earlier, message.role) != ("assistant", "assistant"):
            answerable = set()
        for call in message.tool_calls:
            called.add(call.id)
            answerable.add(call.id)
        for result in message.tool_results:
            if result.call_id in called and result.call_id not in answerable:
                yield f"result {result.call_id}"
        earlier = message.role


def repeated(label: str, names: Iterable[str]) -> Iterator[str]:
    return (f"{label} {name}" for name, count in Counter(names).items() if name and count > 1)


def unsigned_calls(request: Request) -> Iterator[ToolCall]:
    """Gemini wants a signature on the first call of each step in the current turn. Before Gemini 3 none is checked."""
    if not re.search(r"-[12]\.\d|gemma", request.model):
        spoken = max((at for at, message in enumerate(request.messages) if message.role == "user"), default=0)
        for _, step in groupby(request.messages[spoken:], lambda message: message.role):
            first = next((call for message in step for call in message.tool_calls), None)
            if first and not first.echo.keys() & {"thoughtSignature", "thought_signature", "extra_content"}:
                yield first


def _choice_undeclared(request: Request, body: JsonObject) -> Iterator[str]:
    options, names = request.options, {tool.name for tool in request.tools}
    if not options.extra.get("tools"):
        if options.forced_tool and options.forced_tool not in names:
            yield f"tool {options.forced_tool!r}"
        elif options.tool_choice == "required" and not names:
            yield "there are no tools"


def _opens_with_model(request: Request, body: JsonObject) -> Iterator[str]:
    first = next((message for message in request.messages if message.role != "system"), None)
    if first and first.role == "assistant":
        yield "the first message"


def prefill(request: Request) -> str:
    """The start of an answer that the request ends with, for the model to go on from."""
    return "".join(last.text for last in request.messages[-1:] if last.role == "assistant" and not last.tool_calls)


_CHECKS: dict[str, Check] = {
    "request-orphan-result": _orphans,
    "request-call-unanswered": _unanswered,
    "request-result-misplaced": _misplaced,
    "request-call-id-repeated": lambda request, _: repeated(
        "call", (call.id for message in request.messages for call in message.tool_calls)
    ),
    "request-result-id-repeated": lambda request, _: repeated(
        "result", (result.call_id for message in request.messages for result in message.tool_results)
    ),
    "request-error-result-empty": lambda request, _: (
        f"result {result.call_id}"
        for message in request.messages
        for result in message.tool_results
        if result.is_error and not (result.content or result.media)
    ),
    "request-signature-missing": lambda request, _: (f"call {call.name}" for call in unsigned_calls(request)),
    "request-signature-invalid": lambda request, _: (
        f"turn {number}"
        for number, turn in enumerate(request.messages, 1)
        if any(key in getattr(part, "echo", ()) for part in turn.parts for key in _SIGNED)
    ),
    "request-tool-after-user": _never_after(("user", "tool")),
    "request-user-after-tool": _never_after(("tool", "user")),
    "request-turns-repeat": _never_after(("user", "user"), ("assistant", "assistant")),
    "request-text-beside-calls": lambda request, _: (
        f"call {turn.tool_calls[0].id}" for turn in request.messages if turn.tool_calls and turn.text
    ),
    "request-prefill-refused": lambda request, _: ["the last message"] if prefill(request) else [],
    "request-opens-with-model": _opens_with_model,
    "request-call-name-empty": each_call(lambda call: not call.name),
    "request-id-format": each_call(lambda call: not re.fullmatch("[A-Za-z0-9]{9}", call.id)),
    "request-id-characters": each_call(lambda call: not re.fullmatch("[A-Za-z0-9_-]+", call.id)),
    "request-id-too-long": ids_over(40),
    "request-arguments-invalid": each_call(lambda call: "<unreadable>" in call.arguments),
    "request-tool-repeated": lambda request, _: repeated("tool", (tool.name for tool in request.tools)),
    "request-choice-undeclared": _choice_undeclared,
}
