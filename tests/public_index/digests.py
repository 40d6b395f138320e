"""The digest of one exchange: the vendor SDK's reading, and the manual's rule wherever that says otherwise."""

import json
import re

from public_index import vendors
from wireproof.evidence.index import digest, reasoning_digest, text_digest

ROUTES = {
    "/chat/completions": "openai-chat",
    "/responses": "openai-responses",
    "/messages": "anthropic",
    ":generateContent": "gemini",
    ":streamGenerateContent": "gemini",
    "/api/chat": "ollama-chat",
    "/api/generate": "ollama-generate",
    "/v2/chat": "cohere-v2",
    "/converse": "bedrock-converse",
    "/converse-stream": "bedrock-converse",
    "/invoke": "bedrock-invoke",
    "/invoke-with-response-stream": "bedrock-invoke",
}
LIMITS = {"length", "max_tokens", "max_output_tokens", "MAX_TOKENS"}
FILTERS = {"content_filter", "refusal", "SAFETY", "PROHIBITED_CONTENT", "guardrail_intervened", "content_filtered"}
FAILURES = {"error", "ERROR", "MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL"}


def protocol_by_address(exchange):
    """None for other traffic. Where a recorder hid the address, the reply's own type says which it is."""
    url = re.split("[?#]", exchange.request.url)[0]
    if url == "**REDACTED**":
        named = re.search(rb'"object": ?"(response|chat.completion)', exchange.response.body)
        return named and {b"response": "openai-responses", b"chat.completion": "openai-chat"}[named[1]]
    if "/invoke" in url and b"anthropic_version" not in exchange.request.body:
        return None
    found = (protocol for ending, protocol in ROUTES.items() if url.endswith(ending))
    return next(found, None) if exchange.request.method == "POST" else None


def digest_of(number, protocol, exchange):
    if exchange.response.status >= 400:
        return {"exchange": number, "basis": "rule: a status of 400 or more is an error", "kind": "error"}
    said = vendors.read(protocol, exchange)
    _take_reasoning_out(said)
    _take_markup_out(said, exchange.request.body)
    calls = _calls(said)
    reading = {"exchange": number, "basis": said.basis, "kind": "error"}
    if said.failed or said.ending in FAILURES:
        return reading
    text = said.text if said.refusal is None else said.refusal
    refused = said.refusal is not None or said.ending == "refusal" or (said.ending in FILTERS and not text.strip())
    refused = refused or said.ending in ("guardrail_intervened", "content_filtered")
    reading["kind"] = "tool_call" if calls else "refusal" if refused else "text" if text.strip() else "empty"
    optional = {
        "text": text.strip() and text_digest(text),
        "reasoning": said.reasoning.strip() and reasoning_digest(said.reasoning),
        "calls": calls,
        "cut_by_limit": said.ending in LIMITS,
    }
    return reading | {key: value for key, value in optional.items() if value}


def _take_reasoning_out(said):
    thought, closed, answer = said.text.partition("</think>")
    if said.text.lstrip().startswith("<think>") or (closed and "<think>" not in thought):
        said.basis, said.text = "rule: reasoning in think tags is not text", answer
        said.reasoning += thought.replace("<think>", "", 1)


def _take_markup_out(said, request):
    """The two forms that these recordings hold: Hermes tags, and JSON that is the whole reply."""
    tagged = re.fullmatch(r"(.*?)<tool_call>(.*)</tool_call>\s*", said.text, re.S)
    try:
        written = json.loads(tagged[2] if tagged else said.text)
        declared = {tool.get("function", tool).get("name") for tool in json.loads(request)["tools"]}
        calls = [
            [None, each["name"], each.get("arguments", each.get("parameters"))]
            for each in (written if isinstance(written, list) else [written])
        ]
    except (ValueError, LookupError, TypeError):
        return
    if calls and all(name in declared for _, name, _ in calls):
        said.basis, said.text = "rule: a declared call that is left in the text is a call", tagged[1] if tagged else ""
        said.calls = said.calls or calls


def _calls(said):
    if said.ending == "tool_calls" and not said.calls:
        said.basis, said.failed = "rule: a call that is announced but absent is an error", True
    ids, calls = [call[0] for call in said.calls], []
    for call_id, name, written in said.calls:
        try:
            arguments = (json.loads(written.strip() or "{}") if isinstance(written, str) else written) or {}
        except ValueError:
            arguments = None
        if not isinstance(arguments, dict) or (said.ending in LIMITS and not arguments):
            said.basis, said.failed = "rule: arguments that are not one JSON object are an error", True
            return []
        own_id = {"id": digest(call_id)} if call_id and ids.count(call_id) == 1 else {}
        fields = {digest(key): digest(value) for key, value in arguments.items()}
        calls.append({"name": digest(name), **own_id, "arguments": fields})
    return calls
