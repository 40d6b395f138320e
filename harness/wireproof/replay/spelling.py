"""A key under which two SDKs' spellings of one request are the same, and nothing that is said may differ."""

from collections.abc import Iterable
from dataclasses import replace

from wireproof.model import HttpRequest, Json, JsonObject, Message, Opaque, WireproofError
from wireproof.replay.keys import RequestKey
from wireproof.wire import jsontext, protocol_of, read_request

_SPELLED = ("messages", "input", "contents", "system", "stream", "stream_options")


def respelled(meaning: RequestKey, request: HttpRequest, reasoning: bool = True) -> str | None:
    """The meaning of the request with its messages in one spelling. None for a request that is no chat."""
    if (protocol := protocol_of(request)) is None:
        return None
    try:
        chat = read_request(protocol, request.url, request.body)
    except WireproofError:
        return None
    body = jsontext.loads(request.body)
    speakers = [
        [number, turn["name"]]
        for number, turn in enumerate(jsontext.as_objects(body.get("messages")))
        if turn.get("name") and turn.get("role") not in ("tool", "function")
    ]
    body = {key: value for key, value in body.items() if key not in _SPELLED}
    body |= {"stream": chat.stream, "speakers": speakers, "messages": _turns(chat.messages, reasoning)}
    return meaning(replace(request, body=jsontext.dumps(body).encode()))


def _turns(messages: Iterable[Message], reasoning: bool) -> list[JsonObject]:
    turns: list[JsonObject] = []
    # The calls still open under each id, since a provider may give two calls the same one.
    unanswered: dict[str, list[JsonObject]] = {}
    for message in messages:
        for result in message.tool_results:
            answer = {"result": _value(result.content), "failed": result.is_error, "attached": _attached(message)}
            if waiting := unanswered.get(result.call_id):
                waiting.pop(0).update(answer, after_turn=len(turns))
            else:
                turns.append({"role": "tool", "answers no call": result.call_id, **answer})
        if message.role == "tool":
            continue
        calls = [{"name": call.name, "arguments": call.arguments} for call in message.tool_calls]
        for call, entry in zip(message.tool_calls, calls, strict=True):
            unanswered.setdefault(call.id, []).append(entry)
        turn = jsontext.present(
            # SDKs differ on the white space that they keep around what the model said.
            text=message.text.strip() if message.role == "assistant" else message.text,
            reasoning=message.reasoning.strip() if reasoning else "",
            calls=calls,
            attached=_attached(message),
        )
        turns.append({"role": message.role, **turn})
    return turns


def _attached(message: Message) -> list[Json]:
    return [*(each.digest for each in message.media), *(p.value for p in message.parts if isinstance(p, Opaque))]


def _value(text: str) -> Json:
    """A result that is JSON means the same however it is spaced."""
    try:
        return jsontext.loads(text) if text.lstrip()[:1] in ("{", "[") else text
    except ValueError:
        return text
