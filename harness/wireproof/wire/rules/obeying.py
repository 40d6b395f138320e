"""Rewrites a conversation so that it keeps a provider's request rules, where that changes nothing it means."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from hashlib import sha256

from wireproof.model import Message, Part, Reasoning, Request, Text, ToolCall, ToolResult
from wireproof.wire.rules.requests import Refusals, unsigned_calls

# What Google says to send for a call that its model did not make, in the places of both protocols that it speaks.
_NO_SIGNATURE = "skip_thought_signature_validator"
_UNSIGNED = {"thoughtSignature": _NO_SIGNATURE, "extra_content": {"google": {"thought_signature": _NO_SIGNATURE}}}
_CHECKS_SIGNATURES = re.compile(r"gemini-(?:[3-9]|.*latest)")


def obey(request: Request, refusals: Refusals, named: Iterable[str]) -> Request:
    """Keeps the protocol's own rules, and those that a profile has `named`."""
    rules = {*refusals.always, *named}
    messages = [_trimmed(message, rules) for message in request.messages]
    if "request-assistant-empty" in rules:
        messages = [message for message in messages if message.role != "assistant" or _says_something(message)]
    messages = _with_fitting_ids(messages, refusals, rules)
    if "request-result-misplaced" in rules:
        messages = _with_results_in_place(messages)
    if "request-user-after-tool" in rules:
        messages = list(_with_results_answered(messages))
    request = replace(request, messages=tuple(messages))
    signs = "request-signature-missing" in rules and _CHECKS_SIGNATURES.search(request.model)
    return _signed(request) if signs else request


def _signed(request: Request) -> Request:
    signed = {id(call): replace(call, echo={**call.echo, **_UNSIGNED}) for call in unsigned_calls(request)}
    turns = (replace(turn, parts=tuple(signed.get(id(part), part) for part in turn.parts)) for turn in request.messages)
    return replace(request, messages=tuple(turns))


def _says_something(message: Message) -> bool:
    return any(part.text if isinstance(part, Text) else not isinstance(part, Reasoning) for part in message.parts)


def _trimmed(message: Message, rules: Collection[str]) -> Message:
    parts = message.parts
    if message.role == "assistant" and "request-reasoning-dangling" in rules:
        # A token limit can end a reply while the model is still thinking.
        kept = len(parts)
        while kept and (isinstance(part := parts[kept - 1], Reasoning) or _is_blank(part)):
            kept -= 1
        parts = parts[:kept]
    elif message.role == "tool" and "request-error-result-empty" in rules:
        for result in message.tool_results:
            if result.is_error and not (result.content.strip() or result.media):
                parts = (replace(result, content="Error"),)
    if "request-id-refused" in rules:
        # Where ids are optional, the writer leaves off those that are ours.
        parts = tuple(replace(part, made_up_id=True) if isinstance(part, ToolCall) else part for part in parts)
    return message if parts is message.parts else replace(message, parts=parts)


def _is_blank(part: Part) -> bool:
    return isinstance(part, Text) and not part.text.strip() and not part.echo


def _with_fitting_ids(messages: list[Message], refusals: Refusals, rules: Collection[str]) -> list[Message]:
    shapes = refusals.id_shapes(rules)
    unique = "request-call-id-repeated" in rules or "request-result-id-repeated" in rules

    def all_fit(*calls: Part) -> bool:
        return not any(any(check(Request("", (Message("assistant", calls),)), {})) for check in shapes)

    calls = [part for message in messages for part in message.parts if isinstance(part, ToolCall)]
    if all_fit(*calls) and not (unique and len({call.id for call in calls}) < len(calls)):
        return messages
    # The new ids of the calls that still wait under each old one.
    waiting: dict[str, list[str]] = {}
    count = 0

    def fitted(part: Part) -> Part:
        nonlocal count
        if isinstance(part, ToolResult) and waiting.get(part.call_id):
            return replace(part, call_id=waiting[part.call_id].pop(0))
        if not isinstance(part, ToolCall):
            return part
        count += 1
        fits = not (unique and part.id in waiting) and all_fit(part)
        new_id = part.id if fits else sha256(ascii((count, part.id)).encode()).hexdigest()[:9]
        waiting.setdefault(part.id, []).append(new_id)
        return part if fits else replace(part, id=new_id)

    return [replace(message, parts=tuple(map(fitted, message.parts))) for message in messages]


def _with_results_in_place(messages: list[Message]) -> list[Message]:
    """Each result joins those that follow its call. Neighbouring assistant messages are one turn."""
    turns: list[list[Message]] = []
    turn_of: dict[str, list[Message]] = {}
    for message in messages:
        if message.role == "tool" and (results := message.tool_results) and results[0].call_id in turn_of:
            turn_of[results[0].call_id].append(message)
            continue
        if not (turns and turns[-1][-1].role == message.role == "assistant"):
            turns.append([])
        turns[-1].append(message)
        for call in message.tool_calls if message.role == "assistant" else ():
            turn_of[call.id] = turns[-1]
    return [message for turn in turns for message in turn]


def _with_results_answered(messages: list[Message]) -> Iterator[Message]:
    """A run that stopped at its round limit leaves results that no assistant turn follows."""
    for number, message in enumerate(messages):
        if number and (messages[number - 1].role, message.role) == ("tool", "user"):
            yield Message.of("assistant", "(no answer)")
        yield message
