"""Finds a smallest meaning that still fails: one from which no single step of simplifying fails too."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import TypeVar

from wireproof.clients.generated.meaning import Invoke, Meaning, MeantTurn, Said, Say, Think
from wireproof.model import Json

Item = TypeVar("Item")
Sliced = TypeVar("Sliced", str, list[Json], tuple[Json, ...])

_PLAINEST = Meaning((), stream=False)
_PLAIN_TEXT = "ok"


def shrink(meaning: Meaning, fails: Callable[[Meaning], bool], tries: int) -> Meaning:
    """Asks `fails` at most `tries` times. Every meaning that it asks about is as legal as the first."""
    tried = {repr(meaning)}
    while True:
        for candidate in _simpler(meaning):
            if len(tried) > tries:
                return meaning
            if (key := repr(candidate)) not in tried:
                tried.add(key)
                if fails(candidate):
                    meaning = candidate
                    break
        else:
            return meaning


def _simpler(meaning: Meaning) -> Iterator[Meaning]:
    """The largest steps come first."""
    *calling, last = meaning.turns
    yield from (replace(meaning, turns=(*fewer, last)) for fewer in _shorter(calling))
    for each in fields(Meaning)[1:]:
        yield replace(meaning, **{each.name: getattr(_PLAINEST, each.name)})
    for name in meaning.delivery:
        yield replace(meaning, delivery={key: value for key, value in meaning.delivery.items() if key != name})
    yield from (replace(meaning, turns=turns) for turns in _one_changed(meaning.turns, _simpler_turns))
    yield from (replace(meaning, history=each) for each in _shorter(meaning.history) if len(each) % 2)
    yield from (replace(meaning, history=each) for each in _one_changed(meaning.history, _simpler_texts))
    yield from (replace(meaning, system=each) for each in _simpler_texts(meaning.system))
    yield replace(meaning, spare_tools=meaning.spare_tools // 2)


def _simpler_turns(turn: MeantTurn) -> Iterator[MeantTurn]:
    yield replace(turn, trouble=None, ending="whole")
    needed = Invoke if turn.calls else Say
    for parts in _shorter(turn.parts):
        if any(isinstance(part, needed) for part in parts):
            yield replace(turn, parts=parts)
    yield from (replace(turn, parts=parts) for parts in _one_changed(turn.parts, _simpler_parts))


def _simpler_parts(part: Said) -> Iterator[Said]:
    if isinstance(part, Say):
        yield from map(Say, _simpler_texts(part.text))
    elif isinstance(part, Think):
        yield from map(Think, _simpler_texts(part.thought))
    else:
        yield from (replace(part, result=None), replace(part, id=""), replace(part, spelling=None))
        yield from (replace(part, arguments=each, spelling=None) for each in _simpler_values(part.arguments))
        yield from (replace(part, result=each) for each in _simpler_texts(part.result or ""))


def _simpler_values(value: Json) -> Iterator[Json]:
    if isinstance(value, dict):
        yield from map(dict, _shorter(list(value.items())))
        yield from ({**value, key: simpler} for key, each in value.items() for simpler in _simpler_values(each))
    elif isinstance(value, list):
        yield from _shorter(value)
        yield from map(list, _one_changed(tuple(value), _simpler_values))
    elif isinstance(value, str):
        yield from _simpler_texts(value)


def _simpler_texts(text: str) -> Iterator[str]:
    if text and text != _PLAIN_TEXT:
        yield _PLAIN_TEXT
        # A blank message is not legal everywhere, and a bare tag is no longer plain text.
        yield from (each for each in _shorter(text) if each.strip() and ("think>" not in each or each == text))


def _shorter(items: Sliced) -> Iterator[Sliced]:
    """With all of it left out, then each half, each quarter, and so on. A long one loses at least a 32nd."""
    size = len(items)
    while size > len(items) // 32:
        yield from (items[:start] + items[start + size :] for start in range(0, len(items), size))
        size //= 2


def _one_changed(items: tuple[Item, ...], simpler: Callable[[Item], Iterator[Item]]) -> Iterator[tuple[Item, ...]]:
    for at, item in enumerate(items):
        yield from ((*items[:at], each, *items[at + 1 :]) for each in simpler(item))
