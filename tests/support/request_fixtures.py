"""For each protocol: a sound request, written by hand, and for each of its rules the change that breaks it."""

import json
from copy import deepcopy

from support.traffic import QUESTION, SCHEMAS, SKU, TOOLS, call

ID, ARGUMENTS, SCHEMA = "abcdefghi", json.loads(SKU), SCHEMAS["find"]


def changed(body, changes):
    """A path ending in `+` appends, and one ending in `^` puts first. `...` deletes."""
    body = deepcopy(body)
    for path, value in changes.items():
        *steps, last = (int(step) if step.isdecimal() else step for step in path.split("."))
        holder = body
        for step in steps:
            holder = holder[step]
        if last in ("+", "^"):
            holder.insert(len(holder) if last == "+" else 0, value)
        elif value is ...:
            del holder[last]
        else:
            holder[last] = value
    return body


def follow_up(*later, result=ID, **assistant):
    turn = {"role": "assistant", "content": "Looking.", "tool_calls": [call(id=ID)], **assistant}
    answer = [{"role": "tool", "tool_call_id": result, "content": "4"}] if result else []
    return {"model": "m", "messages": [*QUESTION, turn, *answer, *later]}


def _turn(role, *blocks, key="content"):
    return {"role": role, key: list(blocks)}


def _text(text):
    return {"type": "text", "text": text}


_ANSWER = {"role": "assistant", "content": "It is"}
_RESULT = {"role": "tool", "tool_call_id": ID, "content": "4"}
_CALL = "messages.1.tool_calls.0"
_CHAT_LIKE = {
    "prefill-refused": {"messages.+": _ANSWER},
    "tool-repeated": {"tools.+": TOOLS[0]},
    "result-id-repeated": {"messages.+": _RESULT},
    "call-id-repeated": {"messages.1.tool_calls.+": call(id=ID)},
    "orphan-result": {"messages.2.tool_call_id": "other"},
    "call-unanswered": {"messages.2": ...},
    "result-misplaced": {"messages.2": QUESTION[0], "messages.+": _RESULT},
    "call-name-empty": {f"{_CALL}.function.name": ""},
    "arguments-invalid": {f"{_CALL}.function.arguments": json.dumps(SKU)},
    "assistant-empty": {"messages.+": {"role": "assistant", "content": ""}},
    "choice-undeclared": {"tools": ..., "tool_choice": "required"},
    "tool-name": {"tools.0.function.name": "parts.find"},
    "field-missing": {"messages.2.tool_call_id": ...},
    "field-type": {f"{_CALL}.function.arguments": ARGUMENTS},
}
_CHAT = _CHAT_LIKE | {
    "calls-empty": {"messages.1.tool_calls": []},
    "both-call-forms": {"messages.1.function_call": call()["function"]},
    "call-type-missing": {f"{_CALL}.type": ...},
    "id-format": {f"{_CALL}.id": "call_1234"},
    "id-too-long": {f"{_CALL}.id": "a" * 41},
    "id-characters": {f"{_CALL}.id": "find:0"},
    "signature-missing": {f"{_CALL}.extra_content": ...},
    "tool-after-user": {"messages.1": ...},
    "user-after-tool": {"messages.+": QUESTION[0]},
    "opens-with-model": {"messages.0": ...},
    "turns-repeat": {"messages.^": QUESTION[0]},
    "system-late": {"messages.+": {"role": "system", "content": "Be brief."}},
    "reasoning-missing": {"thinking.type": "enabled"},
    "reasoning-refused": {"messages.1.reasoning_content": "Hm"},
    "content-null": {"messages.1.content": None},
    "content-empty": {"messages.1.content": ""},
    "content-parts": {"messages.0.content": [_text("Where?")]},
    "media-in-result": {"messages.2.content": [{"type": "image_url", "image_url": {"url": "data:,"}}]},
    "choice-nested": {"tool_choice": {"type": "function", "function": {"name": "find"}}},
    "choice-object": {"tool_choice": {"type": "function", "name": "find"}},
    "choice-with-thinking": {"tool_choice": "required"},
    "tool-schema": {"tools.0.function.strict": True},
    "message-empty": {"tools": []},
    "options-clash": {"stream_options": {"include_usage": True}},
    "json-unmentioned": {"response_format": {"type": "json_object"}},
}
_COHERE = _CHAT_LIKE | {
    "text-beside-calls": {"messages.1.content": "Looking."},
    "message-empty": {"messages.0.content": ""},
    "result-empty": {"messages.2.content": []},
    "reasoning-refused": {"messages.1.tool_plan": "I will look."},
}

_THOUGHT = {"type": "thinking", "thinking": "Hm", "signature": "s"}
_USE = {"type": "tool_use", "id": ID, "name": "find", "input": ARGUMENTS}
_USED = {"type": "tool_result", "tool_use_id": ID, "content": "4"}
_DECLARED = {"name": "find", "input_schema": SCHEMA}
_PNG_AS_JPEG = {"type": "image", "source": {"type": "base64", "media_type": "image/jpeg", "data": "iVBORw0KGgo="}}
_LINKED_IMAGE = {"type": "image", "source": {"type": "url", "url": "https://files.invalid/a.png"}}
_ANTHROPIC = {
    "orphan-result": {"messages.2.content.0.tool_use_id": "other"},
    "call-unanswered": {"messages.2": QUESTION[0]},
    "result-misplaced": {"messages.2.content.^": _text("Here.")},
    "call-id-repeated": {"messages.1.content.+": _USE},
    "result-id-repeated": {"messages.2.content.+": _USED},
    "id-characters": {"messages.1.content.1.id": "find:0"},
    "call-name-empty": {"messages.1.content.1.name": ""},
    "error-result-empty": {"messages.2.content.0": _USED | {"content": "", "is_error": True}},
    "result-empty": {"messages.2.content.0.content": [_text("")]},
    "tool-repeated": {"tools.+": _DECLARED},
    "tool-name": {"tools.0.name": "parts.find"},
    "choice-undeclared": {"tool_choice": {"type": "tool", "name": "other"}},
    "choice-with-thinking": {"tool_choice": {"type": "any"}},
    "reasoning-dangling": {"messages.+": _turn("assistant", _THOUGHT)},
    "thinking-unsigned": {"messages.1.content.0.signature": ...},
    "signature-empty": {"messages.1.content.0.signature": ""},
    "thinking-missing": {"messages.1.content.0": ...},
    "reasoning-refused": {"thinking": ...},
    "thinking-late": {"messages.1.content.^": _text("Looking.")},
    "thinking-options": {"max_tokens": 1024},
    "text-empty": {"messages.1.content.+": _text("\n")},
    "message-empty": {"messages.0.content": ""},
    "prefill-space": {"messages.+": _ANSWER | {"content": "It is "}},
    "prefill-refused": {"messages.+": _ANSWER},
    "opens-with-model": {"messages.0": ...},
    "system-late": {"messages.^": {"role": "system", "content": "Be brief."}},
    "cache-marks": {"messages.1.content.0.cache_control": {"type": "ephemeral"}},
    "media-mislabelled": {"messages.0.content": [_PNG_AS_JPEG]},
    "media-in-result": {"messages.2.content.0": _USED | {"is_error": True, "content": [_LINKED_IMAGE]}},
    "item-id-foreign": {"messages.1.content.+": _USE | {"type": "server_tool_use", "id": "call_1"}},
    "tool-schema": {"tools.0.input_schema.oneOf": [{}]},
    "options-clash": {"top_k": 5},
    "field-unknown": {"messages.1.content.1.index": 1},
    "field-missing": {"max_tokens": ...},
    "field-type": {"messages.1.content.1.input": SKU},
}

_REASONED = {"type": "reasoning", "id": "rs_1", "summary": []}
_OUTPUT = {"type": "function_call_output", "call_id": ID, "output": "4"}
_RESPONSES = {
    "orphan-result": {"input.3.call_id": "other"},
    "call-unanswered": {"input.3": ...},
    "result-misplaced": {"input.3": _ANSWER, "input.+": _OUTPUT},
    "result-id-repeated": {"input.+": _OUTPUT},
    "call-name-empty": {"input.2.name": ""},
    "arguments-invalid": {"input.2.arguments": SKU[:-1]},
    "id-too-long": {"input.2.call_id": "a" * 65},
    "choice-undeclared": {"tool_choice": {"type": "function", "name": "other"}},
    "tool-name": {"tools.0.name": "parts.find"},
    "reasoning-dangling": {"input.2": QUESTION[0]},
    "reasoning-parted": {"input.1": ...},
    "reasoning-refused": {"input.1.status": "completed"},
    "reasoning-missing": {"reasoning": {"effort": "high"}},
    "item-repeated": {"input.+": _REASONED},
    "item-unstored": {"store": False},
    "item-id-foreign": {"input.2.id": "call_1"},
    "field-missing": {"input.1.summary": ...},
    "field-type": {"input.0.content": [_text("Where?")]},
    "field-unknown": {"max_tokens": 9},
    "tool-schema": {"tools.0.parameters.properties.sku.type": "array"},
    "id-characters": {"input.2.id": "fc_1|a"},
    "options-clash": {"previous_response_id": "r", "conversation": "c"},
}

_FUNCTION_CALL = {"functionCall": {"name": "find", "args": ARGUMENTS}}
_FUNCTION_RESPONSE = {"functionResponse": {"name": "find", "response": {"output": "4"}}}
_DECLARATIONS = "tools.0.functionDeclarations"
_GEMINI = {
    "orphan-result": {"contents.1": ...},
    "call-unanswered": {"contents.2": ...},
    "result-misplaced": {"contents.2.parts": [{"text": "Well?"}], "contents.+": {"parts": [_FUNCTION_RESPONSE]}},
    "results-split": {"contents.1.parts.+": _FUNCTION_CALL, "contents.+": {"parts": [_FUNCTION_RESPONSE]}},
    "opens-with-model": {"contents.0": ...},
    "turns-repeat": {"contents.^": {"parts": [{"text": "Hello."}]}},
    "prefill-refused": {"contents.+": _turn("model", {"text": "It is"}, key="parts")},
    "signature-missing": {"contents.1.parts.0.thoughtSignature": ...},
    "call-name-empty": {"contents.2.parts.0.functionResponse.name": ""},
    "id-refused": {"contents.1.parts.0.functionCall.id": ID},
    "message-empty": {"contents.0.parts": []},
    "text-empty": {"contents.0.parts.0.text": ""},
    "tool-repeated": {f"{_DECLARATIONS}.+": {"name": "find"}},
    "tool-name": {f"{_DECLARATIONS}.0.name": "1st"},
    "tool-schema": {f"{_DECLARATIONS}.0.parameters.properties.sku.const": "B-7"},
    "schema-empty": {f"{_DECLARATIONS}.0.parameters.properties.sku.type": "object"},
    "options-clash": {"tools.+": {"googleSearch": {}}},
    "field-missing": {"contents.2.parts.0.functionResponse.response": ...},
    "field-unknown": {"contents.1.parts.0.text": "Looking."},
    "schema-closed": {f"{_DECLARATIONS}.0.parameters.additionalProperties": False},
    "choice-undeclared": {"toolConfig": {"functionCallingConfig": {"mode": "ANY", "allowedFunctionNames": ["other"]}}},
    "field-type": {"contents.2.parts.0.functionResponse.response": "4"},
}

_TOOL_USE = {"toolUse": {"toolUseId": ID, "name": "find", "input": ARGUMENTS}}
_TOOL_RESULT = {"toolResult": {"toolUseId": ID, "content": [{"text": "4"}]}}
_SPEC = {"toolSpec": {"name": "find", "inputSchema": {"json": SCHEMA}}}
_DOCUMENT = {"document": {"name": "plan.pdf", "format": "pdf", "source": {"bytes": "JVBERi0="}}}
_SIGNED = {"reasoningContent": {"reasoningText": {"text": "Hm", "signature": "s"}}}
_BEDROCK = {
    "orphan-result": {"messages.2.content.0.toolResult.toolUseId": "other"},
    "call-unanswered": {"messages.2": ...},
    "result-misplaced": {"messages.2.content": [{"text": "Well?"}], "messages.+": _turn("user", _TOOL_RESULT)},
    "results-split": {"messages.+": _turn("user", _TOOL_RESULT)},
    "call-id-repeated": {"messages.1.content.+": _TOOL_USE},
    "result-id-repeated": {"messages.2.content.+": _TOOL_RESULT},
    "call-name-empty": {"messages.1.content.0.toolUse.name": ""},
    "id-characters": {"messages.1.content.0.toolUse.toolUseId": "a|b"},
    "id-too-long": {"messages.1.content.0.toolUse.toolUseId": "a" * 65},
    "error-result-empty": {"messages.2.content.0.toolResult": {"toolUseId": ID, "content": [], "status": "error"}},
    "result-empty": {"messages.2.content.0.toolResult.content.0.text": ""},
    "tool-config-missing": {"toolConfig": ...},
    "tool-repeated": {"toolConfig.tools.+": _SPEC},
    "tool-name": {"toolConfig.tools.0.toolSpec.name": "parts.find"},
    "choice-undeclared": {"toolConfig.toolChoice": {"tool": {"name": "other"}}},
    "choice-with-thinking": {"toolConfig.toolChoice": {"any": {}}},
    "text-empty": {"messages.1.content.^": {"text": " "}},
    "message-empty": {"messages.0.content": []},
    "document-name": {"messages.0.content.+": _DOCUMENT},
    "document-alone": {"messages.0.content.0": _DOCUMENT},
    "opens-with-model": {"messages.0": ...},
    "user-after-tool": {"messages.2.content.+": {"text": "Well?"}},
    "turns-repeat": {"messages.^": _turn("user", {"text": "Hello."})},
    "text-beside-calls": {"messages.1.content.^": {"text": "Looking."}},
    "prefill-refused": {"messages.+": _turn("assistant", {"text": "It is"})},
    "thinking-unsigned": {"messages.1.content.^": {"reasoningContent": {"reasoningText": {"text": "Hm"}}}},
    "thinking-missing": {"additionalModelRequestFields": {"thinking": {"type": "enabled", "budget_tokens": 1024}}},
    "reasoning-refused": {"messages.1.content.^": _SIGNED},
    "field-missing": {"messages.1.content.0.toolUse.input": ...},
    "field-type": {"messages.2.content.0.toolResult.content.0": {"json": [4]}},
}

_SIGNED_CALL = call(id=ID, extra_content={"google": {"thought_signature": "s"}})
PROTOCOLS = {
    "openai-chat": (follow_up(tool_calls=[_SIGNED_CALL]) | {"tools": TOOLS, "thinking": {"type": "disabled"}}, _CHAT),
    "cohere-v2": (follow_up(content=None) | {"tools": TOOLS}, _COHERE),
    "anthropic": (
        {
            "max_tokens": 2048,
            "thinking": {"type": "enabled", "budget_tokens": 1024},
            "messages": [*QUESTION, _turn("assistant", _THOUGHT, _USE), _turn("user", _USED)],
            "tools": [_DECLARED],
        },
        _ANTHROPIC,
    ),
    "openai-responses": (
        {
            "input": [
                *QUESTION,
                _REASONED,
                {"type": "function_call", "id": "fc_1", "call_id": ID, "name": "find", "arguments": SKU},
                _OUTPUT,
            ],
            "tools": [{"type": "function", "name": "find", "parameters": SCHEMA}],
        },
        _RESPONSES,
    ),
    "gemini": (
        {
            "contents": [
                _turn("user", {"text": "Where?"}, key="parts"),
                _turn("model", _FUNCTION_CALL | {"thoughtSignature": "s"}, key="parts"),
                _turn("user", _FUNCTION_RESPONSE, key="parts"),
            ],
            "tools": [{"functionDeclarations": [{"name": "find", "parameters": SCHEMA}]}],
        },
        _GEMINI,
    ),
    "bedrock-converse": (
        {
            "messages": [_turn("user", {"text": "Where?"}), _turn("assistant", _TOOL_USE), _turn("user", _TOOL_RESULT)],
            "toolConfig": {"tools": [_SPEC]},
        },
        _BEDROCK,
    ),
    "ollama-chat": (
        follow_up(tool_calls=[{"function": {"name": "find", "arguments": ARGUMENTS}}]),
        {
            "field-missing": {"model": ...},
            "field-type": {f"{_CALL}.function.arguments": SKU},
            "image-not-bare": {"messages.0.images": ["data:image/png;base64,iVBORw=="]},
        },
    ),
    "ollama-generate": (
        {"model": "m", "prompt": "Where?"},
        {
            "field-missing": {"model": ...},
            "field-type": {"prompt": ["Where?"]},
            "options-clash": {"raw": True, "system": "Be brief."},
        },
    ),
}
# A request that breaks each rule and one that keeps it: in openai-chat, where that has the rule.
REQUESTS = {
    f"request-{rule}": (changed(sound, changes), sound)
    for sound, breaches in reversed(PROTOCOLS.values())
    for rule, changes in breaches.items()
}
# Only a refusal's words show this one.
REQUESTS["request-signature-invalid"] = (PROTOCOLS["anthropic"][0], follow_up())
