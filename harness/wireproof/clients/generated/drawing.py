"""Meanings drawn from a seed. They mix what the fixed ones keep apart, and are the same on every run."""

from dataclasses import fields, replace
from random import Random

from wireproof.clients.generated import values
from wireproof.clients.generated.meaning import Invoke, Meaning, MeantTurn, Said, Say, Think, Trouble
from wireproof.model import Json
from wireproof.wire.writing import Delivery, draw_delivery

_WORDS = ("part", "bin", " ", " ", "\n", "é", "天", "😀", '"', "\\", "{", "}", ":", ",", "0")
_NAMES = ("find_part", "order_part", "get", "getAll", "list-bins")
_KEYS = ("sku", "quantity", "note", *values.ENVELOPE_KEYS)
# Mostly small, and now and then just past a round number.
_CALL_COUNTS = (*[1] * 8, *[2] * 5, 3, 3, 5, 9, 11, 17, 33)
_TEXT_SIZES = (260, 1030, 4100, 8200, 16_400)
_TROUBLES = (
    *(Trouble("status", status) for status in (400, 403, 500)),
    Trouble("status", 429, passes=True),
    *(Trouble(kind, late=late) for kind in ("event", "cut", "unended") for late in (False, True)),
    Trouble("cut", passes=True),
)
_MOST_DELTAS = 200


def draw_meaning(protocol: str, seed: int, number: int) -> Meaning:
    random = Random(f"{seed}/{number}")
    stream = random.random() < 0.75
    turns = [_turn(random, random.choice(_CALL_COUNTS)) for _ in range(random.choice((0, 1, 1, 1, 2, 2, 3, 5)))]
    turns.append(_turn(random, 0))
    if random.random() < 0.1:
        at, troubles = random.randrange(len(turns)), [each for each in _TROUBLES if stream or each.kind == "status"]
        turns[at] = replace(turns[at], trouble=random.choice(troubles))
    drawn, ordinary = draw_delivery(protocol, random.randrange(1, 2**32)), Delivery()
    names = (each.name for each in fields(Delivery))
    delivery = {name: getattr(drawn, name) for name in names if getattr(drawn, name) != getattr(ordinary, name)}
    # How the body arrives is drawn below.
    delivery.pop("read", None)
    if drawn.piece:
        delivery["piece"] = max(drawn.piece, len(repr(turns)) // _MOST_DELTAS)
    return Meaning(
        tuple(turns),
        history=tuple(_text(random) for _ in range(random.choice((1, 1, 1, 3, 7)))),
        system=_text(random) if random.random() < 0.3 else "",
        spare_tools=random.choice((0, 0, 1, 3)),
        stream=stream,
        delivery=delivery,
        tokens=random.random() < 0.2 and len(repr(turns)) < 3 * _MOST_DELTAS,
        arrival=random.choice(("at-once", "at-once", "in-reads", "torn")),
        charset=random.random() < 0.3,
    )


def _turn(random: Random, count: int) -> MeantTurn:
    parts: list[Said] = []
    for _ in range(count):
        name = random.choice(_NAMES)
        arguments = {key: _value(random, 2) for key in random.sample(_KEYS, random.randrange(4))}
        # Twins may run in any order, so they have to share a result.
        twins = [
            each for each in parts if isinstance(each, Invoke) and (each.name, each.arguments) == (name, arguments)
        ]
        parts.append(twins[0] if twins else Invoke(name, arguments, _text(random)))
    for _ in range(random.choice((0, 0, 1, 2) if count else (1, 1, 1, 3))):
        parts.insert(random.choice((0, 0, len(parts))), Say(_text(random)))
    if random.random() < 0.3:
        parts.insert(0, Think(_text(random)))
    return MeantTurn(tuple(parts))


def _text(random: Random) -> str:
    """Never blank, which several providers refuse."""
    kind = random.random()
    if kind < 0.03:
        return values.long_text(random.choice(_TEXT_SIZES), random.choice(("row", "天é")))
    if kind < 0.3:
        return random.choice(values.TEXTS)
    words = [*random.choices(_WORDS, k=random.randrange(8)), random.choice(values.LOOKALIKES)]
    random.shuffle(words)
    return "".join(words) + "."


def _value(random: Random, depth: int) -> Json:
    kind = random.random()
    if depth and kind < 0.15:
        return [_value(random, depth - 1) for _ in range(random.randrange(4))]
    if depth and kind < 0.3:
        return {key: _value(random, depth - 1) for key in random.sample([*_KEYS, *values.ODD_KEYS], 2)}
    if kind < 0.45:
        return random.choice((random.randint(-(2**53) + 1, 2**53 - 1), random.uniform(-1000, 1000)))
    return _text(random) if kind < 0.6 else random.choice(values.VALUES)
