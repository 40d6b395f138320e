"""History that the server holds. A request may name an earlier reply, or its items, in place of repeating them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wireproof.model import Json, JsonObject, Message, Opaque, Part, Reply, Request, ToolResult, WireproofError
from wireproof.wire.jsontext import as_object, as_text, dumps


@dataclass(frozen=True, slots=True)
class Held:
    """An answered request, whole and as it was written, with its reply and that reply's bytes."""

    request: Request
    body: JsonObject
    reply: Reply
    response: bytes


def whole_request(request: Request, body: JsonObject, held: Sequence[Held]) -> Request:
    """The request with what it leaves to the server put back. Raises WireproofError if the server never had that."""
    if any(isinstance(part, Opaque) for message in request.messages for part in message.parts):
        messages = (replace(each, parts=tuple(_item(part, held) for part in each.parts)) for each in request.messages)
        request = replace(request, messages=tuple(messages))
    if reply_id := as_object(body.get("thread")).get("previous_message_id"):
        # Anthropic keeps a thread's system prompt and tools.
        earlier = _named(reply_id, held)
        history = (*earlier.request.messages, earlier.reply.message, *request.messages)
        return replace(request, messages=history, tools=request.tools or earlier.request.tools)
    if reply_id := body.get("previous_response_id"):
        earlier = _named(reply_id, held)
    elif body.get("conversation") and held:
        earlier = held[-1]
    else:
        return request
    # Responses keeps neither the instructions nor the tools.
    old, new = (int(bool(each.get("instructions"))) for each in (earlier.body, body))
    kept: tuple[Message, ...] = (*earlier.request.messages[old:], earlier.reply.message)
    return replace(request, messages=(*request.messages[:new], *kept, *request.messages[new:]))


def _named(reply_id: Json, held: Sequence[Held]) -> Held:
    quoted = dumps(as_text(reply_id)).encode()
    for each in reversed(held):
        if quoted in each.response and reply_id not in map(_item_id, each.reply.message.parts):
            if each.body.get("store") is False:
                raise WireproofError(f"It continues from {reply_id}, which it told the server not to store.")
            return each
    raise WireproofError(f"It continues from {reply_id!r}, which is the id of no reply that it got.")


def _item(part: Part, held: Sequence[Held]) -> Part:
    if not isinstance(part, Opaque) or as_object(part.value).get("type", "item_reference") != "item_reference":
        return part
    known = (own for each in held for own in each.reply.message.parts)
    return next((own for own in known if _item_id(own) == as_object(part.value).get("id", "")), part)


def _item_id(part: Part) -> Json:
    if isinstance(part, Opaque | ToolResult):
        return None
    return part.echo.get("item_id") or as_object(part.echo.get("item")).get("id")
