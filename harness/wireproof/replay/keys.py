"""What must be the same for two requests to match. A key is a function from a request to something hashable.

`exact` is the quick one, `RequestKey` the default, and `conversation` the loose one that any client can meet.
The last two give canonical JSON text, so that a miss can be explained by comparing two keys.
"""

import json
import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from hashlib import sha256
from typing import TypeAlias
from urllib.parse import parse_qsl, unquote, urlsplit

from wireproof import model
from wireproof.cassette.options import listed
from wireproof.cassette.secrets import REDACTED
from wireproof.model import HttpRequest, Json, JsonObject, WireproofError, header

# None means that this key has nothing to say about the request.
Key: TypeAlias = Callable[[HttpRequest], Hashable | None]

_LOOPBACK = re.compile(r"(?:localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)(?::\d+)?")
# Other recorders leave these out, or put a word of their own in their place.
_CREDENTIAL_FIELDS = ("api_key", "apiKey", "access_token", "refresh_token", "id_token", "client_secret", "password")
TURNS = ("messages", "input", "contents")
_SPEAKERS = ("system", "developer", "user", "assistant")
_PARTS = ("tool_calls", "content", "parts")
_WRAPPERS = ("functionCall", "function_call", "functionResponse", "function_response", "toolUse", "toolResult")
_ID_FIELDS = ("tool_call_id", "tool_use_id", "call_id", "toolUseId", "id")
_CALL_FIELDS = frozenset({"function", "custom", "arguments", "args", "input"})


def _number(text: str) -> float:
    """JavaScript writes 1.0 as 1."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_parse = json.JSONDecoder(parse_float=_number).decode
_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


def exact(request: HttpRequest) -> Hashable:
    return request.method, request.url, request.body


class RequestKey:
    """The whole request, but for headers, credentials, key order, JSON spacing and consistently renamed call ids.

    `ignore_fields` names query parameters, or dotted paths into the body where `*` is any key or index.
    `ignore_patterns` are regular expressions for text that may vary, in the URL or in any string of the body.
    """

    def __init__(
        self,
        ignore_fields: Iterable[str] = (),
        ignore_patterns: Iterable[str | re.Pattern[str]] = (),
    ) -> None:
        self._fields = listed(ignore_fields)
        try:
            self._patterns = [re.compile(pattern) for pattern in listed(ignore_patterns)]
        except re.error as error:
            raise WireproofError(f"ignore_patterns: {error.pattern!r} is no regular expression: {error}.") from None

    def __call__(self, request: HttpRequest) -> str:
        url, query = _address(request.url)
        if self._fields:
            query = {name: values for name, values in query.items() if name not in self._fields}
        view: JsonObject = {"method": request.method, "url": url, "query": query}
        try:
            view["body"] = self._body(request.body, request)
            return _canonical(self._blanked(view) if self._patterns else view)
        except RecursionError:
            return _canonical(view | {"body": _digest(request.body)})

    def _body(self, body: bytes, request: HttpRequest) -> Json:
        try:
            value = _parse(body.decode().removeprefix("\ufeff"))
        except ValueError:
            value = _other_body(body, header(request.headers, "content-type"))
        for field in self._fields:
            _drop(value, field.split("."))
        if isinstance(value, dict):
            for name in _CREDENTIAL_FIELDS:
                value.pop(name, None)
            _settle_calls(value)
        return value

    def _blanked(self, value: Json) -> Json:
        if isinstance(value, dict):
            return {key: self._blanked(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._blanked(item) for item in value]
        if isinstance(value, str):
            for pattern in self._patterns:
                value = pattern.sub("<ignored>", value)
        return value


@lru_cache(maxsize=256)
def _address(url: str) -> tuple[str, JsonObject]:
    try:
        parts = urlsplit(url)
    except ValueError:
        return url, {}
    host = parts.netloc.rpartition("@")[2].lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    # A local server gets a new port on every run.
    origin = f"{parts.scheme}://{'localhost' if _LOOPBACK.fullmatch(host) else host}" if host else ""
    return origin + (unquote(parts.path) or "/"), _query(parts.query, url) if parts.query else {}


def _query(text: str, url: str) -> JsonObject:
    from wireproof.cassette.secrets.names import Secrecy, parameter_secrecy
    from wireproof.cassette.secrets.shapes import is_marker

    return {
        name: [REDACTED if level.value and is_marker(value) else value for value in values]
        for name, values in _form(text).items()
        if (level := parameter_secrecy(name, url)) is not Secrecy.ALWAYS
    }


def _form(text: str) -> JsonObject:
    fields: JsonObject = {}
    for name, value in parse_qsl(text, keep_blank_values=True, errors="backslashreplace"):
        fields.setdefault(name, []).append(value)
    return fields


def _other_body(body: bytes, content_type: str) -> Json:
    if boundary := re.match(rb"--(\S+)\r\n(?i:content-)", body):
        body = body.replace(boundary[1], b"boundary")
    try:
        text = body.decode()
    except UnicodeDecodeError:
        return _digest(body)
    return _form(text) if "x-www-form-urlencoded" in content_type else text


def _digest(body: bytes) -> str:
    return f"{len(body)} bytes, sha256 {sha256(body).hexdigest()}"


def _drop(value: Json, path: list[str]) -> None:
    if not isinstance(value, dict | list):
        return
    places: list[Json] = list(value if isinstance(value, dict) else range(len(value)))
    for place in reversed(places):
        if path[0] in ("*", str(place)):
            if len(path) > 1:
                _drop(value[place], path[1:])
            else:
                del value[place]


def _settle_calls(body: JsonObject) -> None:
    """Numbers the call ids and parses arguments and results, in place. An id that no call here has stays as it is."""
    numbers: dict[str, str] = {}
    for item in _turns_and_parts(body):
        is_call = not _CALL_FIELDS.isdisjoint(item)
        for field in _ID_FIELDS:
            if isinstance(call_id := item.get(field), str) and call_id:
                if is_call:
                    numbers.setdefault(call_id, f"<id of call {len(numbers) + 1}>")
                item[field] = numbers.get(call_id, call_id)
                break
        if is_call:
            _parse_field(item["function"] if isinstance(item.get("function"), dict) else item, "arguments")
        elif item.get("role") == "tool" or "tool_use_id" in item or "call_id" in item:
            _parse_field(item, "output" if "output" in item else "content")


def _turns_and_parts(body: JsonObject) -> Iterator[JsonObject]:
    """Every place where a protocol keeps a call or a result. It never looks inside arguments or results."""
    for turn in _objects(body, TURNS):
        # Most turns are a role and a text.
        if len(turn) == 2 and type(turn.get("content")) is str and turn.get("role") in _SPEAKERS:
            continue
        parts = _objects(turn, _PARTS)
        yield turn
        for part in parts:
            yield next((part[name] for name in _WRAPPERS if isinstance(part.get(name), dict)), part)


def _objects(parent: JsonObject, names: tuple[str, ...]) -> list[JsonObject]:
    return [item for name in names if type(parent.get(name)) is list for item in parent[name] if type(item) is dict]


def _parse_field(holder: JsonObject, name: str) -> None:
    if isinstance(text := holder.get(name), str) and (value := _parsed(text)) is not text:
        # Wrapped, since JSON text is not the same as the object: providers take only one of the two.
        holder[name] = {"json": value}


def _parsed(text: str) -> Json:
    try:
        return _parse(text) if text.lstrip()[:1] in ("{", "[") else text
    except ValueError:
        return text


def conversation(request: HttpRequest) -> str | None:
    """What is said in a chat request, however a client spells it. None for any other request.

    It counts the path, streaming, the tools' names, the texts, each image's digest, the calls, and each result with the
    call it answers. It leaves out the model, options, tool schemas, reasoning, and the text beside a call.
    """
    from wireproof.wire import protocol_of, read_request

    if (protocol := protocol_of(request)) is None:
        return None
    try:
        chat = read_request(protocol, request.url, request.body)
        turns = _spoken(chat.messages)
        tools = sorted(tool.name for tool in chat.tools)
        view = {"url": _address(request.url)[0], "stream": chat.stream, "tools": tools, "messages": turns}
        return _canonical(_parse(_canonical(view | {"method": request.method})))
    except (WireproofError, ValueError, RecursionError):
        return None


def _spoken(messages: "Iterable[model.Message]") -> list[JsonObject]:
    turns: list[JsonObject] = []
    # The calls still open under each id, since a provider may give two calls the same one.
    unanswered: dict[str, list[JsonObject]] = {}
    for message in messages:
        for result in message.tool_results:
            if waiting := unanswered.get(result.call_id):
                waiting.pop(0).update(result=_parsed(result.content), attached=[each.digest for each in result.media])
            else:
                turns.append({"role": "tool", "answers no call": result.call_id, "result": result.content})
        if calls := message.tool_calls:
            # Protocols differ on whether one turn's text and calls are one message or several.
            if not turns or turns[-1]["role"] != "assistant" or any("result" in c for c in turns[-1].get("calls", ())):
                turns.append({})
            turns[-1] = {"role": "assistant", "calls": turns[-1].get("calls", [])}
            for call in calls:
                turns[-1]["calls"].append(entry := {"name": call.name, "arguments": call.arguments})
                unanswered.setdefault(call.id, []).append(entry)
        elif message.role != "tool":
            is_ours = message.role != "assistant"
            attached: list[Json] = [part.value for part in message.parts if is_ours and isinstance(part, model.Opaque)]
            attached += [part.digest for part in message.parts if isinstance(part, model.Media)]
            if message.text.strip() or attached:
                turns.append({"role": message.role, "text": message.text.strip(), "attached": attached})
    return turns
