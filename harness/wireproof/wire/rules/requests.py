"""The rules that providers enforce on a follow-up request: finding what breaks them, and obeying them.

They conflict, so a profile names the ones that apply. Each check yields a description of every breach.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from typing import TypeAlias

from wireproof.model import Finding, JsonObject, Message, Part, Request, ToolCall, ToolResult
from wireproof.wire.assembly.arguments import is_whole_object
from wireproof.wire.jsontext import as_object, as_objects, as_text
from wireproof.wire.rules.findings import Log

Check: TypeAlias = Callable[[Request, JsonObject], Iterator[str]]
_ID_SHAPES = {"request-id-format": re.compile("[A-Za-z0-9]{9}"), "request-id-too-long": re.compile(".{0,40}", re.S)}


def _each_message(breaks: Callable[[JsonObject], object]) -> Check:
    """A check on each assistant message as it was written."""
    return lambda request, body: (
        f"messages[{number}]"
        for number, message in enumerate(as_objects(body.get("messages")))
        if message.get("role") == "assistant" and breaks(message)
    )


def _each_call(breaks: Callable[[ToolCall], object]) -> Check:
    return lambda request, body: (
        f"call {call.id}" for message in request.messages for call in message.tool_calls if breaks(call)
    )


def _never_after(earlier: str, later: str) -> Check:
    return lambda request, body: (
        f"messages[{number}]"
        for number, (first, second) in enumerate(pairwise(request.messages), 1)
        if (first.role, second.role) == (earlier, later)
    )


def _orphans(request: Request, body: JsonObject) -> Iterator[str]:
    if body.get("previous_response_id") or body.get("conversation"):
        return
    called: set[str] = set()
    for message in request.messages:
        called.update(call.id for call in message.tool_calls)
        yield from (f"result {result.call_id}" for result in message.tool_results if result.call_id not in called)


def _unanswered(request: Request, body: JsonObject) -> Iterator[str]:
    answered = {result.call_id for message in request.messages for result in message.tool_results}
    return _each_call(lambda call: call.id not in answered)(request, body)


def _repeated_results(request: Request, body: JsonObject) -> Iterator[str]:
    counts = Counter(result.call_id for message in request.messages for result in message.tool_results)
    return (f"result {call_id}" for call_id, count in counts.items() if count > 1)


def _current_turn(request: Request) -> list[Message]:
    """The messages with calls since the user last spoke. Providers do not check earlier ones."""
    spoke = max((number for number, message in enumerate(request.messages) if message.role == "user"), default=0)
    return [message for message in request.messages[spoke:] if message.tool_calls]


def _reasoning_missing(request: Request, body: JsonObject) -> Iterator[str]:
    thinking = as_object(body.get("thinking")).get("type")
    # The rule holds in thinking mode, which a request shows by its switch, its model or an earlier echo.
    echoed = any(message.get("reasoning_content") for message in as_objects(body.get("messages")))
    if thinking != "disabled" and (thinking or echoed or not request.model.endswith("-chat")):
        breaks = _each_message(lambda message: message.get("tool_calls") and message.get("reasoning_content") is None)
        yield from breaks(request, body)


def _signature_missing(request: Request, body: JsonObject) -> Iterator[str]:
    # Models before the third generation sign nothing unless they think, and do not check.
    if not re.search(r"-[12]\.\d", request.model):
        for message in _current_turn(request):
            first = message.tool_calls[0]
            if not first.echo.keys() & {"thoughtSignature", "extra_content"}:
                yield f"call {first.name}"


def _nested_choice(request: Request, body: JsonObject) -> Iterator[str]:
    return iter(["tool_choice"] if "function" in as_object(body.get("tool_choice")) else [])


def _calls_of(message: JsonObject) -> list[JsonObject]:
    return as_objects(message.get("tool_calls"))


def _has_bad_arguments(message: JsonObject) -> bool:
    functions = (call["function"] for call in _calls_of(message) if "function" in call)
    return not all(is_whole_object(as_text(as_object(function).get("arguments"))) for function in functions)


CHECKS: dict[str, Check] = {
    "request-orphan-result": _orphans,
    "request-call-unanswered": _unanswered,
    "request-result-id-repeated": _repeated_results,
    "request-reasoning-missing": _reasoning_missing,
    "request-signature-missing": _signature_missing,
    "request-choice-nested": _nested_choice,
    "request-tool-after-user": _never_after("user", "tool"),
    "request-user-after-tool": _never_after("tool", "user"),
    "request-call-name-empty": _each_call(lambda call: not call.name),
    "request-id-format": _each_call(lambda call: not _ID_SHAPES["request-id-format"].fullmatch(call.id)),
    "request-id-too-long": _each_call(lambda call: not _ID_SHAPES["request-id-too-long"].fullmatch(call.id)),
    "request-calls-empty": _each_message(lambda message: message.get("tool_calls") == []),
    "request-both-call-forms": _each_message(lambda message: _calls_of(message) and message.get("function_call")),
    "request-reasoning-refused": _each_message(lambda message: "reasoning_content" in message),
    "request-assistant-empty": _each_message(lambda message: not message.get("content") and not _calls_of(message)),
    "request-arguments-invalid": _each_message(_has_bad_arguments),
    "request-call-type-missing": _each_message(lambda message: not all(c.get("type") for c in _calls_of(message))),
    "request-content-null": _each_message(lambda message: message.get("content", "") is None),
    "request-content-empty": _each_message(lambda message: _calls_of(message) and message.get("content") == ""),
}


def breaches(request: Request, body: JsonObject, rules: Mapping[str, int]) -> list[Finding]:
    log = Log()
    for rule in rules:
        for where in CHECKS[rule](request, body):
            log.add(rule, where)
    return list(log.findings())


def obey(request: Request, rules: Mapping[str, int]) -> Request:
    """The same conversation with the ids and the order of turns that the rules ask for."""
    shapes = [shape for rule, shape in _ID_SHAPES.items() if rule in rules]
    renamed: dict[str, str] = {}
    messages: list[Message] = []

    def conform(part: Part) -> Part:
        if isinstance(part, ToolResult):
            return replace(part, call_id=renamed.get(part.call_id, part.call_id))
        if not isinstance(part, ToolCall):
            return part
        repeated = part.id in renamed and "request-result-id-repeated" in rules
        fits = not repeated and all(shape.fullmatch(part.id) for shape in shapes)
        renamed[part.id] = part.id if fits else sha256(ascii((len(messages), part.id)).encode()).hexdigest()[:9]
        return replace(part, id=renamed[part.id])

    for message in request.messages:
        if (
            "request-assistant-empty" in rules
            and message.role == "assistant"
            and not (message.text or message.tool_calls)
        ):
            continue
        if "request-user-after-tool" in rules and message.role == "user" and messages and messages[-1].role == "tool":
            # A run that stopped at its round limit leaves results that no assistant turn follows.
            messages.append(Message.of("assistant", "(no answer)"))
        messages.append(replace(message, parts=tuple(map(conform, message.parts))))
    return replace(request, messages=tuple(messages))
