"""A provider's habits: edits, given as data, to the events that a writer makes.

A path is keys joined by dots, where `*` is every item of a list. An edit passes over an event that lacks its place.
"""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Literal

from wireproof.model import Finish, Json, JsonObject, suggest
from wireproof.wire.protocols.writer import Delivery, Event, Label
from wireproof.wire.rules.findings import RULES

_FAILURES = ("error", "status")


@dataclass(frozen=True, slots=True)
class Habit:
    """One way in which a provider's replies differ from plain ones. Its edits apply in the order of these fields."""

    # The rule that it makes a reply meet, if there is one.
    rule: str | None = None
    # It applies in this protocol only.
    protocol: str | None = None
    mode: Literal["plain", "stream"] | None = None
    # The events that it edits. With none named, all but failures.
    on: tuple[Label, ...] = ()
    # These narrow it to failures with some statuses, or to replies that hold reasoning.
    statuses: tuple[int, ...] = ()
    with_reasoning: bool = False
    # The provider's own word for an ending.
    finishes: Mapping[Finish, str] = field(default_factory=dict)
    delivery: Mapping[str, Json] = field(default_factory=dict)
    omit: bool = False
    twice: bool = False
    # A payload to send ahead of the event.
    before: JsonObject | None = None
    drop: tuple[str, ...] = ()
    rename: Mapping[str, str] = field(default_factory=dict)
    # Values for the places that hold nothing. "$usage" is the reply's usage, and "$status" a failure's status.
    # In a text, "$id", "$text" and "$reasoning" are the reply's, and "$message" is a failure's.
    add: Mapping[str, Json] = field(default_factory=dict)
    # Places that get again the value that an earlier event had there.
    repeat: tuple[str, ...] = ()
    # Places whose text, such as an id, differs in each event.
    vary: tuple[str, ...] = ()
    # Places where a list of one item gives way to that item.
    unwrap: tuple[str, ...] = ()
    # Text to send ahead of the body.
    prefix: str = ""

    def __post_init__(self) -> None:
        if self.rule is not None and self.rule not in RULES:
            raise ValueError(f"there is no rule {self.rule!r}. {suggest(self.rule, RULES)}")
        choices = {each.name: each.default for each in fields(Delivery) if each.name != "cut"}
        for name, value in self.delivery.items():
            if name not in choices:
                raise ValueError(f"delivery has no choice {name!r}. {suggest(name, choices)}")
            if type(value) is not type(0 if choices[name] is None else choices[name]) or str(value).startswith("-"):
                raise ValueError(f"delivery: {name} cannot be {value!r}")


@dataclass(frozen=True, slots=True)
class ReplyStyle:
    """How one provider writes its replies, beyond what its deviations imply: the `[replies]` table of a profile."""

    # Names from habits.toml.
    habits: tuple[str, ...] = ()
    # An edit that names a rule takes the place of the usual habit for that rule.
    edits: tuple[Habit, ...] = ()

    def __post_init__(self) -> None:
        for name in self.habits:
            if name not in usual_habits():
                raise ValueError(f"there is no habit {name!r}. {suggest(name, usual_habits())}")


@cache
def usual_habits() -> dict[str, tuple[Habit, ...]]:
    """By name, in the order in which they combine. A name that is a rule's id ties the habit to that rule."""
    listed = tomllib.loads(Path(__file__).with_name("habits.toml").read_text("utf-8"))
    return {
        name: tuple(Habit(name if name in RULES else None, **edit) for edit in edits) for name, edits in listed.items()
    }


def apply_habits(habits: Sequence[Habit], events: list[Event], fill: Callable[[Json], Json]) -> list[Event]:
    """`fill` gives a value of `add` with its `$` names replaced."""
    for habit in habits:
        events = list(_applied(habit, events, fill))
    return events


def _applied(habit: Habit, events: list[Event], fill: Callable[[Json], Json]) -> Iterator[Event]:
    earlier: JsonObject = {}
    for number, event in enumerate(events):
        if not (event.label in habit.on if habit.on else event.label not in _FAILURES):
            yield event
        elif not habit.omit:
            if habit.before:
                yield Event("preamble", deepcopy(habit.before))
            if habit.twice:
                yield Event("other", deepcopy(event.payload), event.name)
            _edit(habit, event.payload, number, earlier, fill)
            yield event


def _edit(habit: Habit, payload: Json, number: int, earlier: JsonObject, fill: Callable[[Json], Json]) -> None:
    for path in habit.drop:
        for holder, key in _places(payload, path):
            holder.pop(key, None)
    for path, name in habit.rename.items():
        for holder, key in _places(payload, path):
            if key in holder:
                holder[name] = holder.pop(key)
    for path, value in habit.add.items():
        for holder, key in _places(payload, path):
            _add(holder, key, fill(value))
    for path in habit.repeat:
        for holder, key in _places(payload, path):
            if key in holder:
                earlier[path] = holder[key]
            elif path in earlier:
                holder[key] = earlier[path]
    for path in habit.vary:
        for holder, key in _places(payload, path):
            if isinstance(holder.get(key), str):
                holder[key] += str(number)
    for path in habit.unwrap:
        for holder, key in _places(payload, path):
            if isinstance(holder.get(key), list) and len(holder[key]) == 1:
                holder[key] = holder[key][0]


def _add(holder: JsonObject, key: str, value: Json) -> None:
    if holder.get(key) is None:
        holder[key] = value
    elif isinstance(holder[key], dict) and isinstance(value, dict):
        for inner, item in value.items():
            _add(holder[key], inner, item)


def _places(payload: Json, path: str) -> list[tuple[JsonObject, str]]:
    """Each object that the path leads into, with the path's last key."""
    *steps, key = path.split(".")
    holders = [payload]
    for step in steps:
        if step == "*":
            holders = [item for holder in holders if isinstance(holder, list) for item in holder]
        else:
            holders = [holder.get(step) for holder in holders if isinstance(holder, dict)]
    return [(holder, key) for holder in holders if isinstance(holder, dict)]
