"""Finishes a reply's calls: arguments, names and ids, and whether they are the calls that the request allowed."""

import math
import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from wireproof.model import Json, JsonObject, Opaque, Request, ToolCall, ToolResult, ToolSpec
from wireproof.wire.assembly.arguments import read_arguments
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.jsontext import canonical, dumps, loads
from wireproof.wire.rules.findings import Log, Place
from wireproof.wire.text.layout import bare_name
from wireproof.wire.text.reading import mend_surrogates

if TYPE_CHECKING:
    from jsonschema_rs import Validator

# A string that starts with it has been through a parser which took it for content.
_GEMMA_QUOTE = '"<|\\"|>'
# With one of these, the server knows of tools that the request does not list.
_HOLDS_TOOLS_ELSEWHERE = {"cachedContent", "prompt", "previous_response_id", "conversation"}

# One entry of `tools` that stands for many.
_TOOL_SET = re.compile(r'"type":"\w*toolset|"computer(?:Use|_use)":')
_NAME_FIELD = re.compile(r'"name":\s*"([^"]*)"')


def made_up_id(*seed: object) -> str:
    return "call_" + sha256(ascii(seed).encode()).hexdigest()[:16]


class Calls:
    def __init__(self, request: Request, log: Log) -> None:
        self._request = request
        self._log = log
        self._tools = {tool.name: tool for tool in request.tools}
        self._by_id: dict[str, ToolCall] = {}

    def finish(self, draft: Draft, truncated: bool) -> ToolCall | None:
        """The call, or None for a second copy of one."""
        raw = mend_surrogates("".join(draft.pieces), self._log, draft.span)
        name = self._name(draft)
        tool = self._tools.get(name)
        if draft.echo.get("freeform"):
            # A custom tool takes bare text, so only the finish reason can tell that it was cut.
            arguments, draft.cut = {"input": raw}, draft.cut or truncated
        else:
            arguments = read_arguments(draft, raw, truncated, self._log)
        if draft.cut or (truncated and not arguments and tool and tool.parameters.get("required")):
            self._log.fail("call-truncated", name, draft.span)
        if _GEMMA_QUOTE in raw:
            self._log.add("control-token-leaked", f"in the arguments of {name}", draft.span)
        if not _is_finite(arguments):
            self._log.fail("arguments-not-json", f"{name} has a number too large for a float", draft.span)
        earlier = self._by_id.get(draft.id)
        if earlier and earlier.name == name and canonical(earlier.arguments) == canonical(arguments):
            self._log.add("call-repeated", draft.id, draft.span)
            return None
        if earlier:
            self._log.add("id-shared", draft.id, draft.span)
        made_up = bool(earlier) or not draft.id
        # The turn is in the seed so that the same call in a later round gets another id.
        call_id = made_up_id(len(self._request.messages), len(self._by_id), name, arguments) if made_up else draft.id
        call = self._by_id[call_id] = ToolCall(call_id, name, arguments, raw or None, made_up, draft.echo)
        if not self._log.failure:
            self._check(call, tool, draft.span)
        return call

    def check_choice(self, server_ran_tools: bool, place: Place) -> None:
        """For a reply that the model finished."""
        options, names = self._request.options, [call.name for call in self._by_id.values()]
        if options.tool_choice == "none" and names:
            self._log.add("tool-choice-ignored", f"none was asked for, and {names[0]} was called", place)
        elif options.forced_tool and set(names) != {options.forced_tool} and not server_ran_tools:
            self._log.add("tool-choice-ignored", f"{options.forced_tool} was named, and {_called(names)}", place)
        elif options.tool_choice == "required" and not names and not server_ran_tools:
            self._log.add("tool-choice-ignored", f"a call was required, and {_called(names)}", place)

    def _name(self, draft: Draft) -> str:
        if draft.name in self._tools:
            return draft.name
        bare = bare_name(draft.name)
        if not bare:
            self._log.fail("name-missing", place=draft.span)
        elif bare in self._tools:
            self._log.add("name-decorated", draft.name, draft.span)
            return bare
        return draft.name

    def _check(self, call: ToolCall, tool: ToolSpec | None, place: Place) -> None:
        if tool:
            if problem := schema_problem(tool, call.arguments):
                self._log.add("arguments-break-schema", f"{call.name}: {problem}", place)
        elif "item" not in call.echo and self._other_names is not None and call.name not in self._other_names:
            self._log.add("tool-undeclared", call.name, place)

    @cached_property
    def _other_names(self) -> set[str] | None:
        """The tools that the conversation adds on its way. None where the request cannot name them all."""
        messages, extra = self._request.messages, self._request.options.extra
        listed = dumps(extra.get("tools"))
        if not messages or not _HOLDS_TOOLS_ELSEWHERE.isdisjoint(extra) or _TOOL_SET.search(listed):
            return None
        parts = [part for message in messages for part in message.parts]
        texts = [listed, *(dumps(part.value) for part in parts if isinstance(part, Opaque))]
        texts += [part.content for part in parts if isinstance(part, ToolResult)]
        return {name for text in texts for name in _NAME_FIELD.findall(text)}


def _is_finite(value: Json) -> bool:
    if isinstance(value, dict | list):
        return all(map(_is_finite, value.values() if isinstance(value, dict) else value))
    return type(value) is not float or math.isfinite(value)


def _called(names: Iterable[str]) -> str:
    return f"{', '.join(names) or 'nothing'} was called"


def schema_problem(tool: ToolSpec, arguments: JsonObject) -> str | None:
    """How the arguments break the tool's schema. A schema that cannot be used breaks nothing."""
    validator = _validator(dumps(tool.parameters))
    try:
        if validator is None or validator.is_valid(arguments):
            return None
        return next(validator.iter_errors(arguments)).message
    except ValueError:
        return None


@lru_cache(maxsize=256)
def _validator(schema: str) -> "Validator | None":
    import jsonschema_rs

    try:
        # Schemas come from recordings: no reference may be fetched, and no pattern may backtrack.
        return jsonschema_rs.validator_for(
            loads(schema), retriever=_refuse, pattern_options=jsonschema_rs.RegexOptions(), validate_formats=False
        )
    except (ValueError, jsonschema_rs.ReferencingError):
        return None


def _refuse(uri: str) -> JsonObject:
    raise ValueError(f"{uri} is outside the schema")
