"""DeepSeek's chat completions, in the shapes of public recordings of deepseek-v4-flash."""

import json
import uuid

from constructed.template import CREATED, JSON, SSE, Basis, Template, body, stream, tokens

RECORDINGS = "https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient"


def _thinks(speech):
    return speech.request.get("thinking") != {"type": "disabled"}


def _head(speech, kind):
    return {
        "id": str(uuid.UUID(speech.made_up("id", 32, "0123456789abcdef"), version=4)),
        "object": kind,
        "created": CREATED,
        "model": speech.request["model"],
        "system_fingerprint": "fp_0000000000",
    }


def _call(speech, index, name, arguments):
    function = {"name": name, "arguments": arguments}
    return {
        "index": index,
        "id": f"call_{index:02}_{speech.made_up(index, 24)}",
        "type": "function",
        "function": function,
    }


def _calls(speech):
    return [(index, name, json.dumps(value, ensure_ascii=False)) for index, (name, value) in enumerate(speech.calls)]


def _usage(speech):
    usage = speech.usage | {"prompt_tokens_details": {"cached_tokens": 0}}
    if _thinks(speech):
        usage["completion_tokens_details"] = {"reasoning_tokens": len(tokens(speech.reasoning))}
    return usage | {"prompt_cache_hit_tokens": 0, "prompt_cache_miss_tokens": usage["prompt_tokens"]}


def plain(speech):
    message = {"role": "assistant", "content": speech.text}
    if _thinks(speech):
        message["reasoning_content"] = speech.reasoning
    if speech.calls:
        message["tool_calls"] = [_call(speech, *each) for each in _calls(speech)]
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": speech.finish}
    return body(_head(speech, "chat.completion") | {"choices": [choice], "usage": _usage(speech)})


def streamed(speech):
    if _thinks(speech):
        deltas = [{"content": None, "reasoning_content": piece} for piece in ("", *tokens(speech.reasoning))]
        idle = {"reasoning_content": None}
    else:
        deltas, idle = [{"content": ""}], {}
    deltas[0] = {"role": "assistant"} | deltas[0]
    deltas += [{"content": piece} | idle for piece in tokens(speech.text)]
    for index, name, arguments in _calls(speech):
        deltas.append({"tool_calls": [_call(speech, index, name, "")]})
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": piece}}]} for piece in tokens(arguments)]
    deltas.append({"content": ""} | idle)
    choices = [{"index": 0, "delta": delta, "logprobs": None, "finish_reason": None} for delta in deltas]
    choices[-1]["finish_reason"] = speech.finish
    events = [_head(speech, "chat.completion.chunk") | {"choices": [choice]} for choice in choices]
    if speech.request.get("stream_options", {}).get("include_usage"):
        events = [event | {"usage": None} for event in events]
    events[-1]["usage"] = _usage(speech)
    return stream(events, f"{SSE}; charset=utf-8")


def _error(status, kind, message, content_type=JSON):
    error = {"message": message, "type": kind, "param": None, "code": "invalid_request_error"}
    return body({"error": error}, status, content_type)


def _unknown_model(speech):
    message = f"The supported API model names are deepseek-flash, but you passed {speech.request['model']}."
    return _error(
        400, "invalid_request_error", message, "application/octet-stream" if speech.request.get("stream") else JSON
    )


TEMPLATE = Template(
    ("deepseek-flash",),
    plain,
    streamed,
    bad_key=lambda speech: _error(
        401, "authentication_error", "Authentication Fails, Your api key: ****-key is invalid"
    ),
    unknown_model=_unknown_model,
    bases={
        "always": Basis((f"{RECORDINGS}/Scoreboard/deepseek-v4-flash",), "deepseek-flash answers in the same shapes."),
        "reasoning": Basis(
            (
                f"{RECORDINGS}/Scoreboard/deepseek-v4-flash_thinking",
                "https://api-docs.deepseek.com/guides/thinking_mode",
            )
        ),
        "auth": Basis(("https://github.com/szczyglis-dev/py-gpt/issues/112",)),
        "model-names": Basis(
            (f"{RECORDINGS}/errors/bad_model",), "the list of names, since the recordings are of older ones."
        ),
    },
)
