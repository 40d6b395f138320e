"""Reads the exchanges out of each recorder's layout. A layout is known by its shape, never by a file's name.

`entries` finds a file's request and response records; `read_entry` turns one pair into an Exchange. Recorders mostly
differ in what they call a field, so each field has one reader that knows its spellings.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterable
from datetime import date
from typing import TypeAlias
from urllib.parse import urlencode

from wireproof.cassette.chunks import WrittenChunks
from wireproof.cassette.encodings import decode
from wireproof.model import Exchange, Headers, HttpRequest, HttpResponse, Json, JsonObject

# A request and a response, both still in the recorder's own terms.
Entry: TypeAlias = JsonObject

# Compiled only for a file that does not parse.
_KEYS = rb"""(?mx) ^(?:\xef\xbb\xbf)? (?: (?:http_)?interactions: | metadata:\s+wireproof: | \[\[interactions
        | (?:-\ )?requests?: [\s-]+ (?:body|headers|method|uri|url|!!python) | when:\s+(?:scheme|method|path): )
    | "(?:http_)?interactions"\s*: | "metadata":\s*\{\s*"wireproof" | "log"\s*:\s*\{\s*"(?:version|creator|entries|_rec)
    | "request"\s*:\s*\{\s*"(?:body|headers|method|uri|url)"
    | ^\ +(?:uri|url):\ .*\n\ +response:"""
_OPENINGS = (b"interactions:", b"http_interactions:", b"metadata:wireproof:")
_REQUEST_FIELDS = {"method", "uri", "url", "headers", "body"}


def shows_a_layout(data: bytes) -> bool:
    """Whether a file that does not parse has the keys of a cassette."""
    return bool(re.search(_KEYS, data))


def is_a_stub(data: bytes) -> bool:
    """Whether the file is only the first few bytes of a cassette."""
    letters = data.translate(None, b'{" \r\n-') if len(data) < 100 else b""
    return bool(letters) and any(opening.startswith(letters) for opening in _OPENINGS)


def entries(documents: list[Json]) -> Iterable[Entry] | None:
    """The entries of a parsed file in their order, or None if it is no cassette. Raises ValueError for half of one."""
    documents = [document for document in documents if document is not None]
    match documents:
        # vcrpy in all its forms, go-vcr and cassetter; Ruby VCR and Betamax; HAR
        case [{"interactions": found, **rest}] | [{"http_interactions": found, **rest}] if _are_exchanges(found, rest):
            if not isinstance(found, list):
                raise ValueError("its exchanges are not a list")
            return found
        case [{"log": {"entries": list(found)}}] if _are_exchanges(found, ()):
            return found
        case [{"requests": list(requests), "responses": list(responses)}]:
            if len(requests) != len(responses):
                raise ValueError(f"it has {len(requests)} requests and {len(responses)} responses")
            return ({"request": asked, "response": answer} for asked, answer in zip(requests, responses, strict=True))
        case [{"when": {"path": _}, **rest}, *_] if set(rest) <= {"then"}:
            return map(_httpmock, documents)
        # One exchange to a document, or a bare list of them as early vcrpy wrote
        case [{"request": {"method": _}, "response": dict()}, *_]:
            return documents
        case [[{"request": {"method": _}, "response": dict()}, *_] as found]:
            return list(found)
        case [{"metadata": {"wireproof": _}}]:
            raise ValueError("it is cut off before its exchanges")
        case [{"requests": [dict(asked), *_], **rest}] | [{"request": dict(asked), **rest}, *_]:
            if asked and set(asked) <= _REQUEST_FIELDS and not any(rest.values()):
                raise ValueError("it is cut off before its responses")
    return None


def _are_exchanges(found: Json, beside: Iterable[object]) -> bool:
    """Other formats have `interactions` too, such as Pact's, whose requests have no URL."""
    match found:
        case [{"request": {"uri": _} | {"url": _}}, *_]:
            return True
        case [dict(first), *_] if first.keys().isdisjoint({"request", "response", "id"}):
            return False
        case dict() if found.keys().isdisjoint({"request", "response"}):
            return False
    return set(beside) <= {"version", "metadata", "recorded_with"}


def _httpmock(mock: JsonObject) -> Entry:
    when, then = mock["when"], mock["then"]
    query = urlencode(pairs(when.get("query_param")))
    url = when["path"] + (f"?{query}" if query else "")
    return {"request": {**when, "method": when.get("method") or "GET", "url": url}, "response": then}


def read_entry(entry: Entry, limit: int) -> Exchange:
    """Raises ValueError, or the error that a value of the wrong shape causes. `limit` caps each decompressed body."""
    asked, answer = entry["request"], entry["response"]
    request = HttpRequest(asked["method"].upper(), _url(asked), *_content(asked, limit))
    headers, body = _content(answer, limit)
    chunks = WrittenChunks(line, len(body)) if isinstance(line := answer.get("chunks"), str) else ()
    unrecorded = not body and _lacks_its_body(answer)
    response = HttpResponse(_status(answer), headers, body, chunks, answer.get("cut") is True, False, unrecorded)
    return Exchange(request, response)


def _lacks_its_body(response: JsonObject) -> bool:
    """HAR has an exporter omit `text` if it does not have it. Some leave it empty and state its size."""
    if not isinstance(content := response.get("content"), dict):
        return response.get("unrecorded") is True
    has_none = _status(response) == 204 or 300 <= _status(response) < 400
    return not has_none and ("text" not in content or (content.get("size") or 0) > 0)


def _url(request: JsonObject) -> str:
    url = request.get("uri") or request["url"]
    if not isinstance(url, str):
        raise ValueError("its URL is not text")
    return url


def _status(response: JsonObject) -> int:
    match response:
        case {"status": {"code": code}} | {"status_code": code} | {"code": code} | {"status": code}:
            return int(code)
    raise KeyError("status")


def _content(message: JsonObject, limit: int) -> tuple[Headers, bytes]:
    return decode(pairs(message.get("headers") or message.get("header")), _body(message), limit)


def pairs(found: Json) -> Headers:
    """Headers or query parameters, from a mapping or from a list of names and values."""
    named = found.items() if isinstance(found, dict) else [(pair["name"], pair["value"]) for pair in found or ()]
    return tuple(
        [
            (name if type(name) is str else _word(name), value if type(value) is str else _word(value))
            for name, values in named
            for value in (values if type(values) is list else [values])
        ]
    )


def _word(value: Json) -> str:
    if isinstance(value, date):
        return value.isoformat()
    return value.decode("latin-1") if isinstance(value, bytes) else json.dumps(value)


def _body(message: JsonObject) -> bytes:
    if "parsed_body" in message:
        return _json(message["parsed_body"])
    body: Json = message.get("body")
    if type(body) is str and message.get("body_encoding") != "base64":
        return body.encode("utf-8", "backslashreplace")
    match body:
        case {"string": content} if not body.get("base64_string"):
            return _bytes(content)
        case None:
            return _body_elsewhere(message)
        case str(text):
            return b64decode(text)
        case {"base64_string": str(text)} if text:
            return b64decode(text)
        case {"type": "json" | "text" | "binary" | "none" as kind, **typed} if set(typed) <= {"content"}:
            return _cassetter(kind, typed.get("content"))
        # A BytesIO or an iterator that vcrpy pickled
        case {"state": [bytes() as body, *_]} | {"args": [list() as body]} | body:
            return _bytes(body)
    raise AssertionError


def _body_elsewhere(message: JsonObject) -> bytes:
    match message:
        case {"content": dict(content)} | {"postData": dict(content)}:
            return _har(content)
        # vcrpy's old httpx form; cassetter's TOML; httpmock
        case {"content": body} | {"body_type": "json" | "text", "body_content": body}:
            return _bytes(body)
        case {"body_type": kind, "body_content": content}:
            return _cassetter(kind, content)
        case {"body_base64": str(text)}:
            return b64decode(text)
    return _bytes(message.get("json_body"))


def _cassetter(kind: str, content: Json) -> bytes:
    return _json(content) if kind == "json" else bytes.fromhex(content) if kind == "binary" else _bytes(content)


def _har(content: JsonObject) -> bytes:
    text = content.get("text") or ""
    encoding = content.get("encoding") or ("hex" if content.get("_isBinary") else None)
    if encoding not in ("base64", "hex"):
        return _bytes(text)
    # Polly.js stores a binary body as a JSON list of its encoded chunks.
    pieces = json.loads(text) if text.startswith("[") else [text]
    return b"".join(map(b64decode if encoding == "base64" else bytes.fromhex, pieces))


def _bytes(body: Json) -> bytes:
    if isinstance(body, str):
        return body.encode("utf-8", "backslashreplace")
    if isinstance(body, list) and all(isinstance(piece, str | bytes) for piece in body):
        return b"".join(map(_bytes, body))
    return body if isinstance(body, bytes) else b"" if body is None else _json(body)


def _json(value: Json) -> bytes:
    return _bytes(json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_word))
