"""Reads the entries of OpenAI chat's `tool_calls`, whole or streamed, and its legacy `function_call`."""

from wireproof.model import Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.reader import field, objects
from wireproof.wire.jsontext import as_text, dumps
from wireproof.wire.protocols.openai_chat.call_deltas import CallDeltas

_CALL_TYPES = ("function", "custom")
_ECHOED = ("extra_content", "thought_signature")


class ChatCalls:
    def __init__(self, out: Assembler) -> None:
        self._out = out
        self._log = out.log
        self._deltas = CallDeltas(out)
        self._typed: set[Draft] = set()
        self._legacy: Draft | None = None

    def read(self, message: JsonObject, streamed: bool) -> None:
        entries = message["tool_calls"]
        if type(entries) is dict:
            self._log.add("tool-calls-object")
            entries = [entries]
        elif type(entries) is not list or len(entries) > 1 or type(entries[0]) is not dict:
            entries = objects(message, "tool_calls")
        for entry in entries:
            function, index = entry.get("function"), entry.get("index")
            is_bare = streamed and len(entry) == 2 and type(index) is int and type(function) is dict
            if is_bare and len(function) == 1 and type(piece := function.get("arguments")) is str and piece:
                self._out.extend(self._deltas.route(index, "", "", piece), piece)
            else:
                self._read_entry(entry, streamed)

    def read_legacy(self, function: JsonObject) -> None:
        if not function.get("name") and not function.get("arguments"):
            return
        if self._legacy is None:
            self._legacy = self._out.open("call")
            if not any(tool.legacy for tool in self._out.request.tools):
                self._log.add("legacy-function-call")
        if (name := field(function, "name", str)) != self._legacy.name:
            self._legacy.name += name
        self._out.take_arguments(self._legacy, function.get("arguments"), str)

    def close(self) -> None:
        for call in self._out.drafts:
            if call.kind == "call" and call is not self._legacy:
                if not call.id:
                    self._log.add("id-missing", call.name, call.opened)
                if call not in self._typed:
                    self._log.add("type-missing", call.name, call.opened)
                if self._out.raw_finish == "function_call":
                    self._log.add("finish-reason-unknown", "function_call, for tool_calls")

    def _read_entry(self, entry: JsonObject, streamed: bool) -> None:
        kind, function = entry.get("type"), field(entry, "function", dict) or field(entry, "custom", dict)
        if not function and ("name" in entry or "arguments" in entry):
            self._log.add("field-missing", "function")
            function = entry
        if kind and kind not in _CALL_TYPES:
            if not function:
                self._out.open("opaque", entry)
                return
            self._log.add("type-unknown", dumps(kind))
        is_freeform = "input" in function and "arguments" not in function and kind != "function"
        arguments = field(function, "input", str) if is_freeform else self._out.arguments_in(function, "arguments")
        if call := self._call_for(entry, function, arguments, streamed):
            if kind:
                self._typed.add(call)
            if is_freeform:
                call.echo["freeform"] = True
            call.echo |= {key: entry[key] for key in _ECHOED if entry.get(key)}
            self._out.take_arguments(call, arguments, str)

    def _call_for(self, entry: JsonObject, function: JsonObject, arguments: Json, streamed: bool) -> Draft | None:
        """None for a delta that holds nothing."""
        raw_id, index, name = entry.get("id"), entry.get("index"), field(function, "name", str)
        call_id = str(raw_id) if type(raw_id) in (str, int) else ""
        if type(raw_id) is int or type(index) is str:
            self._log.add("field-coerced", "a call's id is a number, or its index a string")
            index = int(index) if type(index) is str and index.isdecimal() and len(index) < 10 else index
        if not streamed:
            call = self._out.open("call")
            call.id, call.name = call_id, name
            return call
        if "" in (raw_id, entry.get("type"), function.get("name")):
            self._log.add("field-blank", "a call's id, type or name")
        if not (call_id or name or arguments or entry.get("extra_content")):
            return None
        return self._deltas.route(
            index, call_id, name, dumps(arguments) if type(arguments) is dict else as_text(arguments)
        )
