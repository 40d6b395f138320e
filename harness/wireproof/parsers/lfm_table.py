"""The same LFM texts through our call parser and the real servers', side by side. It opens no connection.

cassettes/parsers/ holds the texts, and one stand-in cassette of each server's replies to them. A server's reading is
its reply as sent. Our decoder is kept away from that, since it would repair the very faults that are on show.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from wireproof import __version__
from wireproof.cassette import load
from wireproof.model import HttpResponse, Json, ToolSpec
from wireproof.suite.catalog import bundled
from wireproof.suite.files import read_model
from wireproof.suite.result.providers import ParserCase
from wireproof.suite.strict import Strict
from wireproof.wire import TextReader, read_request


class ModelText(Strict):
    text: str
    # In the notation of a reading.
    meant: str


class ModelTexts(Strict):
    version: Literal[1] = 1
    texts: dict[str, ModelText]


def parser_cases(folder: Path | None = None) -> tuple[ParserCase, ...]:
    """One for each text. A reading equals `expected` exactly when that parser gave what the model meant."""
    folder = folder or bundled("cassettes") / "parsers"
    texts = read_model(ModelTexts, folder / "texts.toml").texts
    readings: dict[str, dict[str, str]] = {name: {} for name in texts}
    servers, evidence = [], None
    for path in sorted(folder.glob("*.yaml")):
        cassette = load(path)
        evidence = cassette.evidence
        servers.append(evidence.server if evidence else path.stem)
        for exchange in cassette.exchanges:
            request = read_request("openai-chat", exchange.request.url, exchange.request.body)
            name = request.messages[-1].text
            readings[name][f"wireproof {__version__}"] = _our_reading(texts[name].text, request.tools)
            readings[name][servers[-1]] = _server_reading(exchange.response)
    evidence = evidence and replace(evidence, server=", ".join(servers))
    return tuple(
        ParserCase(name=name, model_text=each.text, expected=each.meant, readings=readings[name], evidence=evidence)
        for name, each in texts.items()
    )


def _our_reading(text: str, tools: Sequence[ToolSpec]) -> str:
    reader = TextReader(tools, native="lfm")
    reader.feed(text)
    reply = reader.close()
    if reply.error:
        return f"refused: {reply.error.message}"
    reading = _reading((f"{call.name}({_json(call.arguments)})" for call in reply.tool_calls), reply.text)
    if reply.findings and not reply.tool_calls:
        return f"refused: {reply.findings[0].rule}, so it stays {reading}"
    return reading


def _server_reading(response: HttpResponse) -> str:
    if response.status != 200:
        return f"refused: HTTP {response.status}"
    message = json.loads(response.body)["choices"][0]["message"]
    functions = [call["function"] for call in message.get("tool_calls") or ()]
    return _reading((f"{each['name']}({_respaced(each['arguments'])})" for each in functions), message["content"])


def _respaced(arguments: str) -> str:
    try:
        return _json(json.loads(arguments))
    except ValueError:
        return f"not JSON: {arguments}"


def _reading(calls: Iterable[str], text: str | None) -> str:
    return "; ".join([*calls, *([f"text {_json(text)}"] if text else [])]) or "lost: no call, no text, no error"


def _json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)
