"""A cassette as a conversation, in plain text, and what differs between two.

The text holds no ids, times or chunking, so that two recordings with one meaning read the same.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from difflib import unified_diff
from hashlib import sha256

from wireproof.cassette import Cassette, redact
from wireproof.model import (
    Exchange,
    Json,
    Media,
    Message,
    Opaque,
    Part,
    Reasoning,
    Reply,
    Request,
    Text,
    ToolCall,
    ToolResult,
    one_line,
    printable,
)
from wireproof.wire import RULES, jsontext, read_exchange

_LOOPBACK_PORT = re.compile(r"(?<=//)(localhost|127\.[\d.]+|\[::1\]):\d+")
# Keys of a provider's own objects whose values are new in every run.
_FLEETING = re.compile(r"(.+_)?id|.+(Id|_at|At|Time)|created|timestamp|encrypted_.+|.*[sS]ignature")
# An id inside an address or an error's words: a UUID, or a long run of letters and digits.
_ID = re.compile(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?=[^\W_]{0,64}\d)[^\W_]{16,}", re.ASCII)
_LONGEST_VALUE = 200
_LABEL_WIDTH = 12


def show(cassette: Cassette) -> str:
    evidence = cassette.evidence
    heading = [f"evidence: {evidence.grade}"] if evidence else []
    heading += ["This recording was interrupted."] if cassette.partial else []
    return "\n".join([*heading, *_Listing(remarks=True).lines(cassette)]).strip("\n")


def difference(old: Cassette, new: Cassette) -> str:
    """A unified diff, or "" when the two mean the same."""
    before, after = ("\n".join(_Listing(remarks=False).lines(each)).split("\n") for each in (old, new))
    return "\n".join(unified_diff(before, after, one_line(str(old.path)), one_line(str(new.path)), lineterm=""))


class _Listing:
    """Tells each exchange by what it adds to the one before. Remarks are notes, and the details of findings."""

    def __init__(self, *, remarks: bool) -> None:
        self._remarks = remarks
        self._call_numbers: dict[str, int] = {}
        self._calls = 0
        self._settings: list[str] = []
        self._said: list[str] = []

    def lines(self, cassette: Cassette) -> Iterator[str]:
        for number, exchange in enumerate(redact(cassette.exchanges)):
            url = _ID.sub("...", _LOOPBACK_PORT.sub(r"\1", exchange.request.url))
            yield one_line(f"exchange {number}: {exchange.request.method} {url} -> {exchange.response.status}")
            if chat := read_exchange(exchange):
                yield from self._request(chat.request)
                yield from self._reply(chat.reply)
            else:
                yield from _other_traffic(exchange)
            yield ""

    def _request(self, request: Request) -> Iterator[str]:
        options = asdict(request.options)
        options = options.pop("extra") | {name: value for name, value in options.items() if value is not False}
        settings = [_entry("model", request.model + (", streamed" if request.stream else ""))]
        settings += [
            _entry("option", f"{name} = {_value(value, name)}")
            for name, value in sorted(jsontext.present(**options).items())
        ]
        settings += [
            _entry(
                "tool", f"{tool.name} {_json(tool.parameters)}{', strict' * tool.strict}\n{tool.description}".rstrip()
            )
            for tool in request.tools
        ]
        if settings != self._settings:
            yield from settings
        self._call_numbers, self._calls = {}, 0
        entries = [entry for message in request.messages for entry in self._message(message)]
        if repeated := _repeated(entries, self._said):
            yield _entry("...", f"the conversation so far ({repeated} of {len(entries)} entries)")
        yield from entries[repeated:]
        self._settings, self._said = settings, entries

    def _reply(self, reply: Reply) -> Iterator[str]:
        entries = list(self._message(reply.message))
        self._said += entries
        ending = f"finish {reply.finish or 'not stated'}"
        if error := reply.error:
            ending = ", ".join(filter(None, (error.type, error.code, _ID.sub("...", error.message))))
        yield _entry("reply", f"{reply.kind}, {ending}")
        yield from entries
        for finding in sorted(reply.findings, key=lambda finding: finding.rule):
            if self._remarks or finding.level != "note":
                words = finding.message if self._remarks else RULES[finding.rule].summary
                yield _entry(finding.level, f"{finding.rule}: {words}")

    def _message(self, message: Message) -> Iterator[str]:
        if message.name and message.role != "tool":
            yield _entry("speaker", message.name)
        for part in _joined(message.parts):
            match part:
                case Text():
                    yield _entry(message.role, part.text)
                case Reasoning():
                    yield _entry("reasoning", part.text or "(withheld)")
                case ToolCall():
                    self._calls = self._call_numbers[part.id] = self._calls + 1
                    yield _entry(f"call {self._calls}", f"{part.name} {_json(part.arguments)}")
                case ToolResult():
                    label = f"{'failure' if part.is_error else 'result'} {self._call_numbers.get(part.call_id, '?')}"
                    yield _entry(label, "\n".join([_respaced(part.content), *map(_media, part.media)]))
                case Media():
                    yield _entry(message.role, _media(part))
                case Opaque():
                    yield _entry(message.role, _value(part.value))


def _joined(parts: Iterable[Part]) -> list[Part]:
    """How a text is cut into parts is chunking too."""
    joined: list[Part] = []
    for part in parts:
        if joined and isinstance(part, Text | Reasoning) and isinstance(last := joined[-1], type(part)):
            joined[-1] = type(part)(last.text + part.text)
        elif not isinstance(part, Text) or part.text:
            joined.append(part)
    return joined


def _repeated(entries: list[str], earlier: list[str]) -> int:
    """How many entries open this request as they went before. Clients often leave reasoning out."""
    count = 0
    for entry in earlier:
        if entries[count : count + 1] == [entry]:
            count += 1
        elif not entry.startswith("  reasoning"):
            break
    return count


def _other_traffic(exchange: Exchange) -> Iterator[str]:
    for label, body in (("sent", exchange.request.body), ("answer", exchange.response.body)):
        if body:
            try:
                yield _entry(label, _value(jsontext.loads(body)))
            except ValueError:
                # An upload's boundary is new in every run.
                lasting = body.replace(body.partition(b"\r\n")[0], b"--") if re.match(rb"--.+\r\n", body) else body
                yield _entry(label, f"{len(lasting)} bytes, {_digest(lasting)}")


def _entry(label: str, text: str) -> str:
    """Later lines are marked, so that quoted text cannot pose as an entry."""
    return f"  {label:<{_LABEL_WIDTH}}" + printable(text).replace("\n", f"\n{'|':>{_LABEL_WIDTH + 1}} ")


def _media(media: Media) -> str:
    facts = media.kind, media.media_type, media.digest, media.echo.get("detail")
    return f"[{' '.join(str(fact) for fact in facts if fact)}]"


def _respaced(text: str) -> str:
    with suppress(ValueError):
        if isinstance(value := jsontext.loads(text), dict | list):
            return _json(value)
    return text


def _json(value: Json) -> str:
    return printable(json.dumps(jsontext.by_value(value), ensure_ascii=False, sort_keys=True))


def _value(value: Json, key: str = "") -> str:
    """A provider's own JSON. When it is long, a digest stands for the rest."""
    text = _json(_lasting(value, key))
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}... {_digest(text.encode())}"


def _lasting(value: Json, key: str) -> Json:
    if isinstance(value, dict):
        # A model's id is its name.
        is_model = "model" in (value.get("object"), value.get("type"))
        return {name: item if is_model and name == "id" else _lasting(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_lasting(item, key) for item in value]
    return "..." if _FLEETING.fullmatch(key) else value


def _digest(content: bytes) -> str:
    return f"sha256:{sha256(content).hexdigest()[:16]}"
