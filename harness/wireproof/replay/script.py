"""A script: the replies to give, in order, in no protocol's terms. It is the same in Python and in YAML."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias

from pydantic import Field, JsonValue, field_validator, model_validator

from wireproof.model import Failure, Message, Part, Reasoning, Reply, Text, ToolCall, WireproofError
from wireproof.suite.files import parse, read_value
from wireproof.suite.strict import Strict
from wireproof.wire.jsontext import dumps, loads

ScriptSource: TypeAlias = Sequence[str | Mapping[str, Any]] | str | os.PathLike[str]

_FILE_SUFFIXES = (".yaml", ".yml", ".json")


class ScriptedCall(Strict):
    name: str = Field(min_length=1)
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    id: str = ""

    @field_validator("arguments", mode="before")
    @classmethod
    def _left_blank(cls, value: object) -> object:
        return {} if value is None else value

    @model_validator(mode="after")
    def _is_json(self) -> Self:
        try:
            loads(dumps(self.arguments))
        except ValueError:
            raise ValueError("the arguments hold what JSON cannot, such as NaN") from None
        return self


class ScriptedReply(Strict):
    text: str = ""
    reasoning: str = ""
    calls: tuple[ScriptedCall, ...] = ()
    finish: Literal["stop", "tool_calls", "length", "content_filter"] | None = None
    status: int | None = Field(None, ge=400, le=599)
    message: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        if not isinstance(value, str | Mapping):
            raise ValueError(f"a reply is a string or a mapping, and not {value!r:.60}. Put a text in quotes")
        return {"text": value} if isinstance(value, str) else {key: v for key, v in value.items() if v is not None}

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if self.status is None and self.message is not None:
            raise ValueError("`message` is a failure's, and needs a `status`. What the model says is `text`")
        if self.status and (self.text or self.reasoning or self.calls or self.finish):
            raise ValueError("a reply with a `status` is a failure, and takes only a `message`")
        return self


class Script(Strict):
    """A file holds these keys, or only the list of replies, which is version 1."""

    version: Literal[1] = 1
    replies: tuple[ScriptedReply, ...]


def load_script(source: ScriptSource) -> tuple[Reply, ...]:
    """`source` is the list itself, or the path of a file."""
    data: object = source
    path = Path("the script")
    if isinstance(source, os.PathLike) or (isinstance(source, str) and source.lower().endswith(_FILE_SUFFIXES)):
        data = read_value(path := Path(source))
    if isinstance(data, list | tuple):
        data = {"replies": data}
    if not isinstance(data, dict) or data.keys() & ScriptedReply.model_fields:
        raise WireproofError(f'{path}: a script is a list of replies, such as ["Hello."], and not {data!r:.60}.')
    replies: list[Reply] = []
    calls = 0
    for scripted in parse(Script, data, path).replies:
        replies.append(_reply(scripted, calls))
        calls += len(scripted.calls)
    return tuple(replies)


def _reply(scripted: ScriptedReply, calls_before: int) -> Reply:
    if scripted.status:
        return Reply(
            "error", Message("assistant"), error=Failure(scripted.message or "scripted failure", scripted.status)
        )
    parts: list[Part] = [Reasoning(scripted.reasoning)] if scripted.reasoning else []
    parts += [Text(scripted.text)] if scripted.text else []
    # Nine letters and digits, which is the one form of id that every provider takes back.
    parts += [
        ToolCall(call.id or f"call{number:05}", call.name, call.arguments)
        for number, call in enumerate(scripted.calls, calls_before + 1)
    ]
    kind: Literal["tool_call", "text", "empty"] = (
        "tool_call" if scripted.calls else "text" if scripted.text else "empty"
    )
    return Reply(kind, Message("assistant", tuple(parts)), scripted.finish)
