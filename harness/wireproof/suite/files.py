"""Reading and writing our own formats. A mistake is reported with the file, the key and the nearest valid one."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wireproof.model import Json, JsonObject, WireproofError, limits, suggest
from wireproof.suite.strict import Strict

Model = TypeVar("Model", bound=Strict)

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_PROBLEMS_SHOWN = 5
# What pasting leaves in a file, and a parser's own message does not name.
_PASTED = {
    r"^```": "a Markdown fence",
    r"\u00a0": "a no-break space",
    r"^ *\t": "a tab as indentation",
    r"= *[“‘]": "a curly quote",
}


def read_model(model: type[Model], path: Path) -> Model:
    return parse(model, read_data(path), path)


def read_data(path: Path) -> JsonObject:
    data = read_value(path)
    if not isinstance(data, dict):
        raise WireproofError(f"Cannot read {path}: it must hold keys and values at its top level.")
    return data


def read_value(path: Path) -> Json:
    """A TOML or YAML file by its suffix, and any other as JSON."""
    text = ""
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise WireproofError(f"it is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB")
        text = path.read_text("utf-8-sig")
        if not text.strip():
            raise WireproofError("it is empty")
        return _parser(path.suffix.lower())(text)
    except json.JSONDecodeError as error:
        raise WireproofError(f"Cannot read {path}: it is cut off or is not JSON ({error}).") from None
    except UnicodeDecodeError:
        raise WireproofError(f"Cannot read {path}: it is not UTF-8. Save it as UTF-8.") from None
    except RecursionError:
        raise WireproofError(f"Cannot read {path}: it is nested too deeply.") from None
    except OSError as error:
        raise WireproofError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, WireproofError) as error:
        raise WireproofError(f"Cannot read {path}: {error}{_pasted(text)}") from None


def _pasted(text: str) -> str:
    found = ((re.search(pattern, text, re.M), what) for pattern, what in _PASTED.items())
    return "".join(f"\nLine {text.count(chr(10), 0, hit.start()) + 1} has {what}." for hit, what in found if hit)


def parse(model: type[Model], data: JsonObject, path: Path) -> Model:
    field, version = model.model_fields.get("version"), data.get("version")
    if field and isinstance(version, int) and version > field.default:
        raise WireproofError(
            f"{path} is in format version {version}, and this wireproof reads up to {field.default}. Upgrade wireproof."
        )
    try:
        return model.model_validate(data, context=path.parent)
    except ValidationError as error:
        # A mistyped key comes first, since it also causes the complaint that the right one is missing.
        problems = sorted(error.errors(), key=lambda problem: problem["type"] not in _UNKNOWN_KEY)
        lines = [_describe(model, problem) for problem in problems[:_PROBLEMS_SHOWN] if not _is_echo(problem)]
        raise WireproofError("\n".join(f"{path}: {line}" for line in lines)) from None


def dump_json(data: Json) -> bytes:
    """Readable and repeatable. A lone surrogate, which UTF-8 cannot hold, becomes its JSON escape."""
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode(errors="backslashreplace")


def dump_toml(data: JsonObject) -> str:
    import tomli_w

    return tomli_w.dumps(data)


def key_path(steps: Sequence[str | int]) -> str:
    """Such as `turns[0].expect`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")


def _parser(suffix: str) -> Callable[[str], Json]:
    if suffix in (".yaml", ".yml"):
        from wireproof.cassette import load_yaml

        return load_yaml
    return _load_toml if suffix == ".toml" else json.loads


def _load_toml(text: str) -> Json:
    """An unquoted date, such as an API version, is text: JSON has no dates."""
    return json.loads(json.dumps(tomllib.loads(text), default=str))


def _is_echo(problem: ErrorDetails) -> bool:
    """pydantic also calls a list too short when its items were refused."""
    return problem["type"] == "too_short" and bool(problem["input"])


def _describe(model: type[Strict], problem: ErrorDetails) -> str:
    place = key_path(problem["loc"])
    if problem["type"] in _UNKNOWN_KEY:
        *parents, key = problem["loc"]
        return f"unknown key {place!r}. {suggest(str(key), _keys_at(model, parents))}"
    if problem["type"] == "missing":
        return f"the key {place!r} is missing."
    message = problem["msg"].removeprefix("Value error, ").replace("valid tuple", "valid list").rstrip(". ")
    return f"{place}: {message}." if place else f"{message}."


def _keys_at(kind: Any, steps: Sequence[str | int]) -> list[str]:
    """The keys allowed at `steps` below a value of this type."""
    fields: Mapping[str, Any]
    if arguments := get_args(kind):
        if get_origin(kind) in (tuple, dict):
            return _keys_at(arguments[get_origin(kind) is dict], steps[1:])
        return _keys_at(arguments[0], steps)  # X | None
    if is_dataclass(kind):
        fields = get_type_hints(kind)
    else:
        fields = {name: field.annotation for name, field in kind.model_fields.items()}
    return _keys_at(fields[str(steps[0])], steps[1:]) if steps else list(fields)
