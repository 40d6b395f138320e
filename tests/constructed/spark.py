"""iFlytek Spark's four HTTP dialects. No public recording exists, so each basis says what is only inferred."""

from dataclasses import replace
from functools import partial

from constructed.template import CREATED, Basis, Template, body, compact, stream, tokens

V1_DOCS = "https://www.xfyun.cn/doc/spark/HTTP调用文档.html"
V2_DOCS = "https://www.xfyun.cn/doc/spark/X1http.html"
MAAS_DOCS = "https://github.com/iFLYTEK-OP/websdk-java/blob/15ca7bb/doc/spark/maasapi.md"
CODES = "https://github.com/iFLYTEK-OP/websdk-java/blob/a8c9a76/doc/spark/sparkchat.md"
DEMO = "https://github.com/iFLYTEK-OP/websdk-java-demo/blob/04da7b3/src/main/java/cn/xfyun/demo/spark/SparkChatClientApp.java"
PLAIN_CAPTURE = "https://github.com/liuyueyi/spring-ai-demo/blob/2481a67/docs/05.自定义大模型接入.md"
STREAM_CAPTURE = (
    "https://github.com/eosphoros-ai/DB-GPT/blob/651fc13/packages/dbgpt-core/src/dbgpt/model/proxy/llms/spark.py"
)
CALL_CAPTURE = "https://github.com/wwweibu/Lrobot/blob/b88f4d0/storage/record/model.md"
KEY_CAPTURE = "https://github.com/Usagi-org/ai-goofish-monitor/issues/36"
STREAM_ERROR_REPORT = "https://github.com/happy520ai/aigent-workflow-studio/blob/2039cfc/docs/final-acceptance.md"
LOBEHUB = "https://github.com/lobehub/lobehub/blob/469da37/packages/model-runtime/src/core/streams/spark.ts"
NIMI = "https://github.com/nimiplatform/nimi/blob/38e5e02/runtime/internal/capabilitydriver/spark_text.go"
CHATLUNA = "https://github.com/ChatLunaLab/chatluna/blob/640af8f/packages/adapter-spark/src/requester.ts"


def _sid(speech, prefix="cha"):
    digits = partial(speech.made_up, alphabet="0123456789abcdef")
    return f"{prefix}000{digits('sid', 5)}@dx{CREATED * 1000:x}{digits('host', 7)}"


def envelope(speech):
    return {"code": 0, "message": "Success", "sid": _sid(speech)}


def call_list(speech):
    return [
        {
            "id": f"call_{speech.made_up(index, 24)}",
            "type": "function",
            "function": {"arguments": compact(arguments), "name": name},
        }
        for index, (name, arguments) in enumerate(speech.calls)
    ]


def _indexed(calls):
    return [{"index": index} | call for index, call in enumerate(calls)] if isinstance(calls, list) else calls


def v1_calls(speech):
    """One object with no id, unless the request turns the switch on."""
    if speech.request.get("tool_calls_switch"):
        return call_list(speech)
    [call] = call_list(speech)
    return {"type": "function", "function": call["function"]}


def _reasoning(speech):
    return "" if speech.request.get("thinking") == {"type": "disabled"} else speech.reasoning


def plain(speech, calls=call_list, **ending):
    parts = {
        "role": "assistant",
        "reasoning_content": _reasoning(speech),
        "content": speech.text,
        "tool_calls": speech.calls and calls(speech),
    }
    choice = {"message": {key: value for key, value in parts.items() if value}, "index": 0}
    answer = body(envelope(speech) | ending | {"choices": [choice], "usage": speech.usage})
    return replace(answer, body=b"\n\n\n" + answer.body) if speech.request.get("keep_alive") else answer


def streamed(speech, calls=call_list, usage_alone=False):
    """Usage rides on the last chunk, which holds the last of the text unless `usage_alone`."""
    deltas = [{"reasoning_content": piece} for piece in tokens(_reasoning(speech))]
    deltas += [{"content": piece} for piece in tokens(speech.text)]
    if speech.calls:
        deltas.append({"content": "", "tool_calls": _indexed(calls(speech))})
    if usage_alone:
        deltas.append({})
    events = [
        envelope(speech)
        | {"id": _sid(speech), "created": CREATED + place // 4}
        | {"choices": [{"delta": {"role": "assistant"} | delta, "index": 0}]}
        for place, delta in enumerate(deltas)
    ]
    events[-1]["usage"] = speech.usage
    return stream(events)


def _maas_head(speech, kind):
    return {"id": _sid(speech, "cht"), "object": kind, "created": CREATED, "model": speech.request["model"]}


def _maas_parts(content="", reasoning=""):
    return {"content": content, "reasoning_content": reasoning, "plugins_content": None}


def maas_plain(speech):
    message = {"role": "assistant"} | _maas_parts(speech.text, speech.reasoning)
    if speech.calls:
        message["tool_calls"] = call_list(speech)
    choice = {"index": 0, "message": message, "finish_reason": speech.finish}
    return body(_maas_head(speech, "chat.completion") | {"choices": [choice], "usage": speech.usage})


def maas_streamed(speech):
    deltas = [_maas_parts(reasoning=piece) for piece in tokens(speech.reasoning)]
    deltas += [_maas_parts(piece) for piece in tokens(speech.text)]
    if speech.calls:
        deltas.append(_maas_parts() | {"tool_calls": _indexed(call_list(speech))})
    head, zeros = _maas_head(speech, "chat.completion.chunk"), dict.fromkeys(speech.usage, 0)
    events = [head | {"choices": [{"index": 0, "delta": delta}], "usage": zeros} for delta in deltas]
    last = {"index": 0, "delta": _maas_parts(), "finish_reason": speech.finish}
    return stream([*events, head | {"choices": [last], "usage": speech.usage}])


def gateway_error(speech):
    return body(
        {"message": "HMAC signature cannot be verified:enforced header 'host' not used for signature creation"}, 401
    )


def coded_error(speech, status, kind, code, reason, enveloped=True):
    """An `error` object has the code as a string. A stream's envelope has it as an integer, inside a 200."""
    if enveloped and speech.request.get("stream"):
        return stream([{"code": code, "message": reason, "sid": _sid(speech)}])
    error = {"message": f"{reason} (sid: {_sid(speech)})", "type": kind, "param": None, "code": str(code)}
    return body({"error": error}, status)


def unknown_model(speech, enveloped=True):
    reason = f"invalid param model:{speech.request['model']}"
    return coded_error(speech, 400, "invalid_request_error", 10005, reason, enveloped)


def unlicensed(speech):
    return coded_error(speech, 500, "api_error", 11200, "AppIdNoAuthError")


_ERRORS = {
    "auth": Basis((KEY_CAPTURE,), "every route answers a bad key as the gateway did on /v1."),
    "model-names": Basis(
        (V1_DOCS, CODES, STREAM_ERROR_REPORT),
        "status 400 for code 10005, and that a stream reports it inside a 200, as /v1 is reported to do for 11200.",
    ),
}
_NO_SIGNAL = Basis(inferred="a reply cut by max_tokens carries no sign of it, since no source shows one.")

V1 = Template(
    ("4.0Ultra",),
    partial(plain, calls=v1_calls),
    partial(streamed, calls=v1_calls),
    gateway_error,
    unknown_model,
    bases=_ERRORS
    | {
        "always": Basis((V1_DOCS,)),
        "plain": Basis((PLAIN_CAPTURE,)),
        "stream": Basis((STREAM_CAPTURE, LOBEHUB)),
        "tools": Basis(
            (CALL_CAPTURE, DEMO),
            "the form of a streamed call and the round after a tool result, both from adapters' code. "
            "Only a plain reply's call object has been captured.",
        ),
        "token-limit": _NO_SIGNAL,
    },
)
_REASONING_BASES = _ERRORS | {
    "plain": Basis((PLAIN_CAPTURE,)),
    "stream": Basis((STREAM_CAPTURE, LOBEHUB)),
    "reasoning": Basis((DEMO,)),
    "parallel-calls": Basis(inferred="that one reply can hold two calls."),
    "token-limit": _NO_SIGNAL,
}
V2 = Template(
    ("spark-x",),
    plain,
    partial(streamed, usage_alone=True),
    gateway_error,
    unknown_model,
    bases=_REASONING_BASES
    | {
        "always": Basis((V2_DOCS,), "the envelope and the missing finish reason, from captures of /v1."),
        "tools": Basis(
            (CHATLUNA, DEMO),
            "calls come whole, in a list with ids. One adapter expects that, while the vendor's demo reads an object.",
        ),
    },
)
X2 = Template(
    ("spark-x",),
    partial(plain, status="complete"),
    streamed,
    gateway_error,
    unknown_model,
    bases=_REASONING_BASES
    | {
        "always": Basis(
            (NIMI, V2_DOCS), "the envelope and the missing finish reason, from an adapter's code and captures of /v1."
        ),
        "tools": Basis(
            (NIMI,), "calls come whole, in a list with ids, as adapters read them. The id's form is made up."
        ),
        "system": Basis(inferred="that /x2 takes a system message. The /v2 documentation lists none."),
    },
)
MAAS = Template(
    ("xdeepseekr1",),
    maas_plain,
    maas_streamed,
    gateway_error,
    partial(unknown_model, enveloped=False),
    bases=_ERRORS
    | {
        "always": Basis((MAAS_DOCS,)),
        "model-names": Basis((MAAS_DOCS, V1_DOCS), "the status and the body, from Spark's /v1."),
        "stream": Basis(inferred="the last chunk, which the vendor's sample leaves out and its demo reads."),
        "tools": Basis(inferred="calls have OpenAI's form. The sources show none."),
        "token-limit": Basis(inferred='the finish reason is "length", as in the protocol that MaaS follows.'),
        "json-output": Basis(("https://www.xfyun.cn/doc/spark/推理服务-http.html",)),
    },
)
