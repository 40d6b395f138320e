"""Holds a request's body to its vendor's own types. No key may be unknown, and no value is coerced."""

import inspect
from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NotRequired, Required, Union, get_args, get_origin, get_type_hints

import botocore.session
import botocore.validate
import cohere
import ollama._types as ollama
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming, MessageCreateParamsStreaming
from google.genai import types as gemini
from openai.types.chat.completion_create_params import CompletionCreateParams
from openai.types.responses.response_create_params import ResponseCreateParams
from pydantic import BaseModel
from typing_extensions import TypeAliasType, is_typeddict


class GeminiRequest(BaseModel):
    """The SDK has types for the parts of a body, and none for the whole."""

    contents: list[gemini.Content]
    systemInstruction: gemini.Content = None
    tools: list[gemini.Tool] = None
    toolConfig: gemini.ToolConfig = None
    generationConfig: gemini.GenerationConfig = None


_COHERE = inspect.signature(cohere.ClientV2.chat).parameters.values()
# Where a client's type is looser than the wire, or lacks a field that the server takes: Ollama's are in its
# api/types.go, and Anthropic's SDK dropped the sampling options, which models up to Claude 4.6 take.
_AMENDED = {
    MessageCreateParamsNonStreaming: {"temperature": float, "top_p": float},
    ollama.ChatRequest: {"options": ollama.Options, "messages": list[ollama.Message], "format": Literal["json"] | dict},
    ollama.GenerateRequest: {"options": ollama.Options, "format": Literal["json"] | dict},
    ollama.Message: {"images": list[str], "tool_call_id": str},
    ollama.Message.ToolCall: {"id": str},
    cohere.ClientV2: {each.name: each.annotation for each in _COHERE if each.name != "self"} | {"stream": bool},
}
_TYPES = {
    "openai-chat": CompletionCreateParams,
    "openai-responses": ResponseCreateParams,
    "anthropic": MessageCreateParamsNonStreaming | MessageCreateParamsStreaming,
    "gemini": GeminiRequest,
    "ollama-chat": ollama.ChatRequest,
    "ollama-generate": ollama.GenerateRequest,
    "cohere-v2": cohere.ClientV2,
}


def misfit(protocol, body):
    """What is wrong with the body, or an empty string."""
    if protocol == "bedrock-converse":
        errors = botocore.validate.ParamValidator().validate({"modelId": "m", **body}, bedrock_shape("ConverseRequest"))
        return errors.generate_report()
    return _misfit(body, _TYPES[protocol], "body")


@cache
def bedrock_shape(name):
    return botocore.session.get_session().get_service_model("bedrock-runtime").shape_for(name)


@cache
def _fields(kind):
    """Each key's type, and the keys that are required."""
    if is_typeddict(kind):
        hints = get_type_hints(kind, include_extras=True) | _AMENDED.get(kind, {})
        return hints, {key for key, hint in hints.items() if get_origin(hint) is Required}
    own = {field.alias or name: field for name, field in getattr(kind, "model_fields", {}).items()}
    hints = {key: field.annotation for key, field in own.items()} | _AMENDED.get(kind, {})
    return hints, {key for key, field in own.items() if field.is_required()}


def _misfit(value, kind, place):
    origin, inner = get_origin(kind), get_args(kind)
    if isinstance(kind, TypeAliasType):
        return _misfit(value, kind.__value__, place)
    if origin in (Annotated, Required, NotRequired):
        return _misfit(value, inner[0], place)
    if origin in (Union, UnionType):
        # Cohere's SDK adds Any to each list of names, so that it can read new ones.
        has_names = Literal in map(get_origin, inner)
        found = [_misfit(value, each, place) for each in inner if not (has_names and each is Any)]
        return max(found, key=len) if all(found) else ""
    if origin is Literal:
        return "" if value in inner else f"{place} is {value!r}"
    if kind in (Any, object):
        return ""
    if isinstance(kind, type) and issubclass(kind, Enum):
        return "" if value in [each.value for each in kind] else f"{place} is {value!r}"
    if origin and not issubclass(origin, Mapping) and isinstance(value, list):
        return _first(_misfit(item, inner[0], f"{place}[{at}]") for at, item in enumerate(value))
    if not origin and isinstance(value, dict) and (hints := _fields(kind)[0]):
        if odd := (value.keys() - hints.keys()) | (_fields(kind)[1] - value.keys()):
            return f"{place} has or lacks {sorted(odd)}"
        return _first(_misfit(item, hints[key], f"{place}.{key}") for key, item in value.items())
    plain = {float: (int, float), bytes: str}.get(kind) or (origin and issubclass(origin, Mapping) and dict) or kind
    fits = not (origin and plain is kind) and not is_typeddict(kind) and isinstance(value, plain)
    return "" if fits else f"{place} is {value!r:.40}"


def _first(found):
    return next(filter(None, found), "")
