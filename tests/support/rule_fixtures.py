"""For each rule: traffic that breaks it, what that must be read as, and the nearest traffic that keeps it."""

import json

from support.traffic import (
    DONE,
    ENVELOPE,
    SKU,
    anthropic,
    anthropic_events,
    anthropic_message,
    call,
    candidate,
    chat,
    chunk,
    completed,
    completion,
    event,
    events,
    fragment,
    function_item,
    gemini,
    item_events,
    opening,
    raw_completion,
    response,
    responses,
    says,
    streamed_calls,
    whole_calls,
)

# A reading is a list of calls, the text, or one of the kinds that hold neither.
ERROR, EMPTY = ("error",), ("empty",)
FOUND = [("find", {"sku": "B-7"})]
BOTH = [*FOUND, ("find", {"sku": "C-9"})]
OTHER = '{"sku":"C-9"}'
HEAD, TAIL = SKU[:7], SKU[7:]
HI = {"content": "Hi"}
USAGE = {"prompt_tokens": 1, "completion_tokens": 2}
HERMES = '<tool_call>{"name": "find", "arguments": {"sku": "B-7"}}</tool_call>'
LFM = "<|tool_call_start|>%s<|tool_call_end|>"

TEXT, CALL, STREAM = says("Hi"), whole_calls(call()), chat(events(HI))
STREAMED_CALL = streamed_calls(opening(), fragment(HEAD), fragment(TAIL))
TWO_CALLS = streamed_calls(opening(SKU), opening(OTHER, index=1, id="b"))
FORCED = {"type": "function", "function": {"name": "find"}}


def around(middle):
    return chat(chunk({"role": "assistant", **HI}) + middle + chunk({}, "stop") + DONE)


def tool_use(arguments, stop_reason="tool_use"):
    return anthropic(
        anthropic_message([{"type": "tool_use", "id": "a", "name": "find", "input": arguments}], stop_reason)
    )


def text_block(block):
    return anthropic(anthropic_events(block, {"type": "text_delta", "text": "Hi"}))


def two_choices(**request):
    body = completion(content="Hi")
    body["choices"].append({**completion("tool_calls", tool_calls=[call()])["choices"][0], "index": 1})
    return chat(body, **request)


REPLIES = {
    "finish-reason-missing": (whole_calls(call(), finish=None), FOUND, CALL),
    "finish-reason-wrong": (
        whole_calls(call(), finish="stop"),
        FOUND,
        whole_calls(call(), finish="stop", tool_choice=FORCED),
    ),
    "finish-reason-forced": (
        whole_calls(call(), finish="stop", tool_choice=FORCED),
        FOUND,
        whole_calls(call(), tool_choice=FORCED),
    ),
    "finish-reason-repeated": (around(chunk({}, "stop")), "Hi", STREAM),
    "finish-reason-early": (around(chunk({}, "stop") + chunk({"content": "!"})), "Hi!", STREAM),
    "finish-reason-unknown": (says("Hi", "eos"), "Hi", TEXT),
    "finish-reason-error": (whole_calls(call(), finish="error"), ERROR, CALL),
    "model-output-invalid": (
        gemini(candidate(finish="MALFORMED_FUNCTION_CALL")),
        ERROR,
        gemini(candidate({"text": "Hi"})),
    ),
    "call-voided": (tool_use({"sku": "B-7"}, "refusal"), ERROR, tool_use({"sku": "B-7"})),
    "filter-chunk": (around(event({**ENVELOPE, "choices": [], "prompt_filter_results": []})), "Hi", STREAM),
    "content-object": (says({"sku": "B-7"}), '{"sku": "B-7"}', says({"type": "text", "text": "Hi"})),
    "call-announced-absent": (says("Hi", "tool_calls"), ERROR, says(HERMES, "tool_calls")),
    "call-truncated": (whole_calls(call(""), finish="length"), ERROR, says("Hi", "length")),
    "length-after-call": (whole_calls(call(), finish="length"), FOUND, CALL),
    "reply-filtered": (says("Hi", "content_filter"), "Hi", says(None, "content_filter")),
    "tool-calls-empty": (chat(completion(tool_calls=[], **HI)), "Hi", TEXT),
    "field-coerced": (
        streamed_calls(opening(index="0"), opening(OTHER, index="1", id=2), fragment(SKU, "0")),
        BOTH,
        TWO_CALLS,
    ),
    "sse-keep-alive": (around("event: ping\ndata: {}\n\ndata:\n\n"), "Hi", around("event: message\n" + chunk({}))),
    "reply-empty": (says(""), EMPTY, says("", "length")),
    "reasoning-only": (chat(completion(reasoning="Hm")), EMPTY, chat(completion("length", reasoning="Hm"))),
    "response-pending": (responses(response(status="queued")), EMPTY, responses(response(function_item()))),
    "index-missing": (streamed_calls(call(HEAD), fragment(TAIL, None), call(OTHER, id="b")), BOTH, TWO_CALLS),
    "index-reused": (streamed_calls(opening(), fragment(SKU), opening(id="b"), fragment(OTHER)), BOTH, TWO_CALLS),
    "index-out-of-range": (streamed_calls(opening(SKU, index=-1)), FOUND, TWO_CALLS),
    "index-changing": (streamed_calls(opening(), fragment(HEAD, 1), fragment(TAIL, 2)), FOUND, TWO_CALLS),
    "id-missing": (whole_calls(call(id=None), call(OTHER, id="")), BOTH, CALL),
    "id-shared": (whole_calls(call(), call(OTHER)), BOTH, whole_calls(call(), call(id="b"))),
    "id-repeated": (streamed_calls(opening(), fragment(SKU, id="a")), FOUND, STREAMED_CALL),
    "id-changing": (streamed_calls(opening(), fragment(HEAD, id="b"), opening(TAIL, id="c")), FOUND, TWO_CALLS),
    "id-late": (streamed_calls(opening(id=None), fragment(SKU, id="a")), FOUND, STREAMED_CALL),
    "call-repeated": (whole_calls(call(), call()), FOUND, whole_calls(call(), call(id="b"))),
    "type-missing": (whole_calls(call(type=None)), FOUND, STREAMED_CALL),
    "type-unknown": (whole_calls(call(type="tool")), FOUND, CALL),
    "role-missing": (chat(chunk(HI, "stop") + DONE), "Hi", STREAM),
    "role-wrong": (chat(completion(role="user", **HI)), "Hi", TEXT),
    "role-late": (chat(chunk(HI) + chunk({"role": "assistant"}, "stop") + DONE), "Hi", STREAM),
    "role-repeated": (chat(events({"role": "assistant", **HI})), "Hi", STREAM),
    "name-missing": (whole_calls(call(name="")), ERROR, STREAMED_CALL),
    "name-repeated": (streamed_calls(opening(), fragment(SKU, name="find")), FOUND, STREAMED_CALL),
    "name-split": (streamed_calls(opening(name="fi"), fragment(SKU, name="nd")), FOUND, STREAMED_CALL),
    "name-late": (streamed_calls(opening(HEAD, None), fragment(TAIL, name="find")), FOUND, STREAMED_CALL),
    "name-changing": (streamed_calls(opening(HEAD), fragment(TAIL, name="seek")), ERROR, STREAMED_CALL),
    "name-decorated": (whole_calls(call(name="functions.find")), FOUND, CALL),
    "field-blank": (streamed_calls(opening(), fragment(SKU, name="", id="")), FOUND, STREAMED_CALL),
    "tool-calls-object": (chat(completion("tool_calls", tool_calls=call())), FOUND, CALL),
    "legacy-function-call": (
        chat(completion("function_call", function_call=call()["function"])),
        FOUND,
        chat(completion("function_call", function_call=call()["function"]), functions=[{"name": "find"}]),
    ),
    "server-tool-message": (chat(events({"role": "tool", "tool_calls": [{"type": "web_search"}]}, HI)), "Hi", STREAM),
    "block-not-started": (text_block(None), "Hi", text_block({"type": "text", "text": ""})),
    "stream-disagrees": (
        responses([*item_events(function_item()), completed()]),
        FOUND,
        responses([*item_events(function_item()), completed(function_item())]),
    ),
    "arguments-object": (whole_calls(call({"sku": "B-7"})), FOUND, CALL),
    "arguments-string": (tool_use(SKU), FOUND, tool_use({"sku": "B-7"})),
    "arguments-empty": (
        whole_calls(call("null", "list_bins")),
        [("list_bins", {})],
        whole_calls(call("{}", "list_bins")),
    ),
    "arguments-double-encoded": (
        whole_calls(call(json.dumps(SKU))),
        FOUND,
        whole_calls(call(json.dumps({"sku": SKU}))),
    ),
    "arguments-cumulative": (
        streamed_calls(opening(HEAD), fragment(SKU)),
        FOUND,
        streamed_calls(opening('{"a":', "order"), fragment('{"a":1}'), fragment("}")),
    ),
    "arguments-resent": (streamed_calls(opening(HEAD), fragment(TAIL), fragment(SKU)), FOUND, STREAMED_CALL),
    "arguments-placeholder": (streamed_calls(opening("{}"), fragment(SKU)), FOUND, STREAMED_CALL),
    "arguments-joined": (whole_calls(call('{"a":1}{"a":true}')), ERROR, CALL),
    "arguments-not-json": (whole_calls(call('{"sku": NaN}')), ERROR, CALL),
    "arguments-not-object": (whole_calls(call('["B-7"]')), ERROR, CALL),
    "arguments-cut-off": (whole_calls(call('{"quantity":2', "order")), ERROR, CALL),
    "arguments-break-schema": (whole_calls(call('{"sku":7}')), [("find", {"sku": 7})], CALL),
    "tool-undeclared": (whole_calls(call("{}", "other")), [("other", {})], CALL),
    "tool-choice-ignored": (says("Hi", tool_choice="required"), "Hi", says("Hi", tool_choice="none")),
    "call-in-text": (says(HERMES), FOUND, says(f"`{HERMES}`")),
    "call-in-raw-text": (raw_completion(LFM % '[find(sku="B-7")]'), FOUND, raw_completion("Hi")),
    "markup-repaired": (raw_completion(LFM % '[find("B-7")]'), FOUND, raw_completion(LFM % '[find(sku="B-7")]')),
    "markup-unreadable": (says(HERMES[:-20]), ERROR, says("The <tool_call> tag wraps a call to find.")),
    "markup-tool-undeclared": (says(HERMES.replace("find", "x")), HERMES.replace("find", "x"), says(HERMES, tools=[])),
    "reasoning-in-text": (says("<think>Hm</think> Hi"), "Hi", says("Write <think> and then </think>.")),
    "control-token-leaked": (says("Hi<|im_end|>"), "Hi<|im_end|>", says("It ends with `<|im_end|>`.")),
    "content-parts": (says([{"type": "text", "text": "Hi"}]), "Hi", TEXT),
    "content-hidden": (
        chat(events(HI, {"content": "x", "security_suggest": {"action": "HIDE_CONTINUE"}})),
        "Hi",
        STREAM,
    ),
    "surrogate-split": (chat(events({"content": "\ud83d"}, {"content": "\udd29"})), "🔩", says("🔩")),
    "unicode-line-separator": (says("a\u2028b"), "a\u2028b", says("a\nb")),
    "choices-missing": (chat({**completion(), "choices": None}), ERROR, TEXT),
    "choices-split": (two_choices(), FOUND, two_choices(n=2)),
    "chunk-without-choices": (around(event({**ENVELOPE, "choices": []})), "Hi", STREAM),
    "choice-without-delta": (around(chunk(None)), "Hi", STREAM),
    "usage-chunk": (around(event({**ENVELOPE, "choices": [], "usage": USAGE})), "Hi", STREAM),
    "usage-beside-choices": (
        around(chunk({"content": "!"}, usage=USAGE)),
        "Hi!",
        chat({**completion(**HI), "usage": USAGE}),
    ),
    "usage-incomplete": (around(chunk({}, usage={"total_tokens": 3})), "Hi", around(chunk({}, usage=USAGE))),
    "field-missing": (chat({"choices": completion(**HI)["choices"]}), "Hi", TEXT),
    "field-type": (says(7), ERROR, TEXT),
    "body-wrapped": (chat({"result": completion(**HI)}), "Hi", TEXT),
    "error-in-200": (
        around(event({"code": 10014, "message": "blocked"})),
        ERROR,
        around(chunk({}, code=0, error=None)),
    ),
    "body-html": (chat(b"<html>\n<p>Sign in</p>"), ERROR, says("<html>")),
    "body-not-protocol": (chat({"hello": "world"}), ERROR, TEXT),
    "payload-not-json": (around('data: {"choices": [}\n\n'), ERROR, STREAM),
    "stream-cut": (chat(chunk(HI)), ERROR, chat(chunk(HI) + DONE)),
    "stream-end-missing": (chat(events(HI).removesuffix(DONE)), "Hi", STREAM),
    "data-after-done": (chat(events(HI) + chunk({})), "Hi", STREAM),
    "framing-not-as-asked": (says("Hi", stream=True), "Hi", TEXT),
    "sse-comment": (around(": waiting\n\n"), "Hi", STREAM),
    "sse-no-space": (chat(events(HI).replace("data: ", "data:")), "Hi", STREAM),
    "sse-carriage-return": (chat(events(HI).replace("\n", "\r")), "Hi", STREAM),
    "sse-field-unknown": (around("trace: 1\n\n"), "Hi", around("id: 1\nretry: 5\n\n")),
    "sse-event-unterminated": (chat(events(HI).rstrip()), "Hi", STREAM),
    "sse-field-malformed": (chat(events(HI).replace("data: ", "data: data: ")), "Hi", STREAM),
    "sse-blank-line-missing": (
        chat(events(HI).replace("\n\n", "\n")),
        "Hi",
        chat(events(HI).replace(', "choices"', ',\ndata: "choices"')),
    ),
    "sse-data-not-json": (around("data: ping\n\n"), "Hi", STREAM),
    "payloads-joined": (around(chunk({"content": "!"}).rstrip() + chunk({}).removeprefix("data: ")), "Hi!", STREAM),
    "byte-order-mark": (chat("\ufeff" + events(HI)), "Hi", STREAM),
    "leading-blank-lines": (chat(b"\n\n" + json.dumps(completion(**HI), indent=1).encode()), "Hi", TEXT),
}
