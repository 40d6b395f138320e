"""OpenAI Chat Completions, in the shapes of its SDK's types and of public recordings."""

import json

from constructed.template import CREATED, JSON, SSE, Basis, Template, compact, stream, tokens
from support.loopback import Answer

PYDANTIC_AI = "https://github.com/pydantic/pydantic-ai/blob/4fda389/tests"
GENAI = "https://github.com/maruel/genai/tree/66b63e6/providers/openaichat/testdata/TestClient/Scoreboard"
_FIND_KEY = "You can find your API key at https://platform.openai.com/account/api-keys."
MIRASCOPE = "https://github.com/Mirascope/mirascope/blob/41d4335/python/tests/e2e/input/cassettes"


def _head(speech, kind):
    return {
        "id": f"chatcmpl-{speech.made_up('id', 29)}",
        "object": kind,
        "created": CREATED,
        "model": "gpt-4o-mini-2024-07-18",
        "service_tier": "default",
        "system_fingerprint": "fp_0000000000",
    }


def _call(speech, index, name, arguments):
    function = {"name": name, "arguments": arguments}
    return {"id": f"call_{speech.made_up(index, 24)}", "type": "function", "function": function}


def _finish(speech):
    # The model did not choose a call that the request named, and OpenAI ends that reply with "stop".
    return "stop" if isinstance(speech.request.get("tool_choice"), dict) else speech.finish


def _usage(speech):
    kinds = ("reasoning", "audio", "accepted_prediction", "rejected_prediction")
    return speech.usage | {
        "prompt_tokens_details": {"cached_tokens": 0, "audio_tokens": 0},
        "completion_tokens_details": {f"{kind}_tokens": 0 for kind in kinds},
    }


def plain(speech):
    message = {"role": "assistant", "content": speech.text or None}
    if speech.calls:
        calls = enumerate(speech.calls)
        message["tool_calls"] = [_call(speech, index, name, compact(arguments)) for index, (name, arguments) in calls]
    message |= {"refusal": None, "annotations": []}
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": _finish(speech)}
    reply = _head(speech, "chat.completion") | {"choices": [choice], "usage": _usage(speech)}
    return Answer(f"{json.dumps(reply, ensure_ascii=False, indent=2)}\n".encode())


def streamed(speech):
    deltas = [{"content": piece} for piece in ("", *tokens(speech.text))] if speech.text else []
    for index, (name, arguments) in enumerate(speech.calls):
        fragments = [{"function": {"arguments": piece}} for piece in tokens(compact(arguments))]
        deltas += [{"tool_calls": [{"index": index} | each]} for each in (_call(speech, index, name, ""), *fragments)]
    deltas[0] = {"role": "assistant", "content": None, **deltas[0], "refusal": None}
    choices = [{"index": 0, "delta": delta, "logprobs": None, "finish_reason": None} for delta in (*deltas, {})]
    choices[-1]["finish_reason"] = _finish(speech)
    chunks = [{"choices": [choice]} for choice in choices]
    if speech.request.get("stream_options", {}).get("include_usage"):
        chunks = [chunk | {"usage": None} for chunk in chunks] + [{"choices": [], "usage": _usage(speech)}]
    head = _head(speech, "chat.completion.chunk")
    events = [head | chunk | {"obfuscation": speech.made_up(-place, 8)} for place, chunk in enumerate(chunks, 1)]
    return stream(events, f"{SSE}; charset=utf-8")


def _error(status, code, message):
    error = {"message": message, "type": "invalid_request_error", "param": None, "code": code}
    return Answer(
        f"{json.dumps({'error': error}, indent=4)}\n".encode(), status, {"content-type": f"{JSON}; charset=utf-8"}
    )


TEMPLATE = Template(
    ("gpt-4o-mini",),
    plain,
    streamed,
    bad_key=lambda speech: _error(
        401, "invalid_api_key", f"Incorrect API key provided: wireproo*********-key. {_FIND_KEY}"
    ),
    unknown_model=lambda speech: _error(
        404, "model_not_found", f"The model `{speech.request['model']}` does not exist or you do not have access to it."
    ),
    bases={
        "always": Basis(("https://github.com/openai/openai-python",)),
        "plain": Basis((f"{PYDANTIC_AI}/cassettes/test_cache_prefix_stability",)),
        "stream": Basis((f"{PYDANTIC_AI}/models/cassettes/test_openai/test_run_stream_sync_streams_real_model.yaml",)),
        "parallel-calls": Basis(inferred="a second call follows the shape of the first."),
        "tool-choice": Basis(("https://github.com/vllm-project/vllm/pull/25054",)),
        "images": Basis((f"{GENAI}/gpt-5.6-sol_thinking",)),
        "documents": Basis((f"{GENAI}/gpt-5.6-terra_thinking",)),
        "auth": Basis((f"{MIRASCOPE}/test_authentication_error_stream/openai_gpt_4o_completions.yaml",)),
        "model-names": Basis((f"{PYDANTIC_AI}/cassettes/test_model_name_suggestions",)),
    },
)
