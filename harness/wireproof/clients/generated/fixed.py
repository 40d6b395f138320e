"""The meanings of every default run. Each is hard in one way, so that its name says what a failure is about."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeAlias

from wireproof.clients.generated import values
from wireproof.clients.generated.meaning import Invoke, Meaning, MeantTurn, Said, Say, Think, Trouble
from wireproof.model import Json, JsonObject

Named: TypeAlias = Iterator[tuple[str, Meaning]]

_DONE = MeantTurn((Say("Bin 4 has it."),))
_FIND = Invoke("find_part", {"sku": "B-7"})
_ORDER = Invoke("order_part", {"sku": "C-9", "quantity": 250})
_WHOLE = {"piece": 0}
_BY_CHARACTER = {"piece": 1}


def fixed_meanings(for_clients: bool = False) -> dict[str, Meaning]:
    """By `DIMENSION/NAME/MODE`. A gateway has probes of its own for tools, and a variant may not keep the usage."""
    dimensions = (_text, _arguments, _sizes, _calls, _mixes, _rounds, _history, _deltas, _framing, _failures)
    return {
        f"{dimension.__name__[1:]}/{name}/{'stream' if meaning.stream else 'plain'}": meaning
        for dimension in ((*dimensions, _tools, _variants) if for_clients else dimensions)
        for name, meaning in dimension()
    }


def _turn(*parts: Said) -> MeantTurn:
    return MeantTurn(parts)


def _flow(*parts: Said, **rest: Any) -> Meaning:
    """One round of calls, and then an answer."""
    return Meaning((_turn(*parts), _DONE), **rest)


def _answer(*parts: Said, **rest: Any) -> Meaning:
    return Meaning((_turn(*parts),), **rest)


def _everywhere(text: str, **rest: Any) -> Meaning:
    """The text beside a call, as its argument, as its result, and as the answer."""
    call = Invoke("save_note", {"note": text}, text)
    return Meaning((_turn(Say(text), call), _turn(Say(text))), **rest)


def _both(name: str, meaning: Meaning) -> Named:
    yield name, meaning
    yield name, replace(meaning, stream=False)


def _numbered(count: int) -> list[Invoke]:
    # Neither the names nor the arguments are in sorted order.
    return [Invoke(("find_part", "count_stock")[n % 3 % 2], {"sku": f"B-{count - n}"}) for n in range(count)]


def _text() -> Named:
    yield from _both("unicode", _everywhere(values.UNICODE, delivery={"escape": "none"}))
    yield from _both("line-separators", _everywhere(values.SEPARATORS, delivery={"escape": "none"}))
    yield from _both("whitespace", _everywhere(values.WHITESPACE, delivery={"piece": 2}))
    yield from _both("outer-whitespace", _everywhere("\n  indented, and then a blank line \n\n"))
    yield from _both("escapes", _everywhere(values.ESCAPES))
    yield from _both("stream-syntax", _everywhere(values.STREAM_SYNTAX, delivery=_WHOLE))
    yield from _both("protocol-words", _everywhere(values.PROTOCOL_WORDS, delivery=_WHOLE))
    yield from _both("code", _everywhere(values.CODE, delivery=_WHOLE))
    yield from _both("tidied", _everywhere(values.TIDIED, delivery=_WHOLE))
    yield from _both("alphabets", _everywhere(values.ALPHABETS, delivery={"piece": 100, "escape": "none"}))
    for name, answer in values.ANSWERS.items():
        yield from _both(f"answer-{name}", _answer(Say(answer), spare_tools=1, delivery={"piece": 16}))
    yield from _both("no-answer", Meaning((_turn(_FIND), _turn()), may_refuse=True))
    yield from _both("refusal", Meaning((MeantTurn((Say("I cannot help with that."),), "refusal"),)))
    yield from _both("token-limit", Meaning((MeantTurn((Say("It is in bin"),), "length"),), may_refuse=True))
    yield from _both("filtered", Meaning((MeantTurn((Say("It is in bin"),), "content_filter"),), may_refuse=True))


def _arguments() -> Named:
    shapes: dict[str, JsonObject] = {
        "falsy": values.FALSY,
        "numbers": values.NUMBERS,
        "big-integers": values.BIG_INTEGERS,
        "nested": values.NESTED,
        "lookalike-strings": {f"value_{number}": text for number, text in enumerate(values.LOOKALIKES)},
        "envelope-keys": values.ENVELOPE_KEYS,
        "odd-keys": values.ODD_KEYS,
        "unbalanced-brackets": {"closes": "} ] }", "opens": '{ [ " {', "slash": "ends in \\"},
    }
    for name, arguments in shapes.items():
        yield from _both(name, _flow(Invoke("save_record", arguments), delivery={"piece": 24}))
    wrappers = ("arguments", "input", "args", "parameters", "properties")
    yield from _both("one-wrapping-key", _flow(*(Invoke(f"save_{key}", {key: {"sku": "B-7"}}) for key in wrappers)))
    yield from _both("none", _flow(Invoke("list_parts", {}), _FIND, Invoke("list_bins", {})))
    spelling = ' {\n\t"sku" : "\\u0042\\/7 \\ud83d\\ude00",\r\n  "quantity": 2.5E+2\n}\n'
    yield from _both("spelling", _flow(Invoke("order_part", {"sku": "B/7 😀", "quantity": 250.0}, spelling=spelling)))


def _sizes() -> Named:
    # Past the 64 KiB and 1 MiB that line readers allow, and with characters astride every block boundary.
    yield from _both("past-64-kib", _everywhere(values.long_text(70_000, "天é😀"), delivery=_WHOLE))
    yield from _both("answer-past-1-mib", _answer(Say(values.long_text(1_100_000)), delivery=_WHOLE))
    yield "argument-past-1-mib", _flow(Invoke("save_note", {"note": values.long_text(1_100_000)}), delivery=_WHOLE)
    yield "many-deltas", _answer(Say(values.long_text(2100)), delivery=_BY_CHARACTER)
    yield "many-argument-deltas", _flow(Invoke("save_note", {"note": values.long_text(1030)}), delivery=_BY_CHARACTER)
    wide: Json = {"list": list(range(1100)), "map": {f"key {n}": n for n in range(300)}, "deep": values.deep(70)}
    yield from _both("wide-and-deep", _flow(Invoke("save_record", wide), delivery={"piece": 1000}))
    yield "many-tools", _flow(_FIND, spare_tools=127, stream=False)
    yield "many-lines", _everywhere("\n".join(map(str, range(2100))), delivery=_WHOLE)


def _calls() -> Named:
    yield from _both("twelve", _flow(*_numbered(12), delivery=_WHOLE))
    yield from _both("past-128", _flow(*_numbered(130), delivery={"piece": 0, "packed": True}))
    twin = replace(_FIND, result="bin 4")
    yield from _both("identical", _flow(twin, twin, _ORDER, twin))
    alike: list[Json] = ["b-7", "B-7", "B- 7", "7", 7, [1, 2], [2, 1], {"a": 1}, {"a": 2}, "x" * 300, "x" * 301]
    yield from _both(
        "nearly-identical", _flow(*(Invoke("find_part", {"sku": each}) for each in alike), delivery=_WHOLE)
    )
    names = (
        *("final_answer", "get", "get_all", "Get", "getAll", "get-all", "functions_get", "mcp__files__get", "tool2"),
        *("done", "finish", "error", "function", "web_search", "python", "toString", "x" * 64),
    )
    yield from _both("names", _flow(*(Invoke(name, {"sku": "B-7"}) for name in names), delivery=_WHOLE))
    stem = "call_" + "Zx9-_" * 6
    for name, ids in {
        "ids": (
            f"{stem}0000b",
            f"{stem}0000a",
            f"{stem}0000A",
            f"a{stem}",
            f"b{stem}",
            "call_10",
            "call_1",
            "0",
            "fc_1",
        ),
        "other-servers-ids": ("functions.find_part:0", "functions.find_part:1", f"{stem * 2}+/=a", f"{stem * 2}+/=b"),
    }.items():
        calls = [replace(call, id=each) for call, each in zip(_numbered(len(ids)), ids, strict=True)]
        yield from _both(name, _flow(*calls, delivery=_WHOLE))
    results = (
        *("0", "null", "None", "false", "1.50", "Error: no such part", " padded\n", "same", "same", '"quoted"', "[]"),
        *('{"b": 1, "a": [true, null]}', '["a", null]', '[{"type": "text", "text": "a"}]', "[1, 2.0]"),
    )
    calls = [replace(call, result=each) for call, each in zip(_numbered(len(results)), results, strict=True)]
    yield "results", _flow(*calls, stream=False)
    yield "empty-result", _flow(replace(_FIND, result=""), _ORDER, stream=False)


def _mixes() -> Named:
    thought = Think("The user wants B-7.\n\nI should look it up. ")
    yield from _both("text-before-calls", _flow(Say("Let me look."), _FIND, _ORDER))
    yield from _both("text-between-calls", _flow(Say("First "), _FIND, Say("and then "), _ORDER, Say("both.")))
    yield from _both("several-texts", _answer(Say("Bin 4 "), Say("has it"), Say(", and bin 5.")))
    yield from _both("reasoning-then-text", _answer(thought, Say("Bin 4 has it.")))
    turns = _turn(thought, Say("Let me look."), _FIND, _ORDER), _turn(Think("Once more."), _FIND)
    yield from _both("reasoning-in-every-round", Meaning((*turns, _turn(Think("Enough."), *_DONE.parts))))
    yield from _both("reasoning-without-words", _flow(Think(""), _FIND))
    yield from _both("reasoning-between-calls", _flow(thought, _FIND, Think("And order it."), _ORDER))
    yield from _both("reasoning-between-texts", _answer(Say("Bin 4 "), thought, Say("has it.")))
    yield from _both("two-reasonings", _flow(thought, Think("And order it."), _ORDER))


def _rounds() -> Named:
    shrinking = (_turn(Say(f"Round {count}."), *_numbered(count)) for count in (3, 1, 2))
    yield from _both("fewer-calls-each-time", Meaning((*shrinking, _turn(_ORDER), _DONE), delivery=_WHOLE))
    yield from _both("same-call-again", Meaning((*[_turn(_FIND)] * 4, _DONE), delivery=_WHOLE))
    # OpenAI never does this, but many servers of its protocol number each reply's calls anew.
    reused = (_turn(replace(call, id="call_0")) for call in (_FIND, _ORDER))
    yield from _both("same-id-again", Meaning((*reused, _DONE), may_refuse=True))
    yield from _both("six", Meaning((*map(_turn, _numbered(6)), _DONE), delivery=_WHOLE))
    yield "past-25", Meaning((*map(_turn, _numbered(26)), _DONE), stream=False, may_refuse=True)


def _history() -> Named:
    yield from _both("system", _flow(_FIND, system="You run a warehouse.\nBe brief."))
    awkward = f" {' '.join(values.TEXTS)}\n"
    yield "awkward-text", _flow(_FIND, system=awkward, history=(awkward, awkward, awkward), stream=False)
    yield "repeated-messages", _flow(_FIND, history=("Again", "Done.", "Again", "Done.", "Again"), stream=False)
    yield "past-100-messages", _flow(_FIND, system="Be brief.", history=tuple(map("No. {}".format, range(131))))
    long = values.long_text(270_000)
    yield "long-message-and-result", _flow(replace(_FIND, result=long), history=(long,), stream=False)
    yield "schema", _flow(_FIND, spare_tools=1, spare_schema=values.SCHEMA, stream=False)


def _tools() -> Named:
    declaring = _answer(*_DONE.parts, spare_tools=1, stream=False)
    yield "keywords", replace(declaring, spare_schema=values.KEYWORD_SCHEMA)
    yield "references", replace(declaring, spare_schema=values.REFERRING_SCHEMA)
    description = f'Finds a "part" in 天津.\n\n  It takes {{sku}}, as in:\n{values.long_text(4200)}'
    # With a choice in its schema, a driver hands the tool over as it is, and not as a function with a docstring.
    choice = {"type": "object", "properties": {"unit": {"type": "string", "enum": ["kg", "lb"]}}}
    yield "long-description", replace(declaring, spare_description=description, spare_schema=choice)
    yield "many-parameters", _flow(Invoke("save_record", {f"key_{n}": n for n in range(130)}), stream=False)
    # Neither is a call: one names no tool, and the other is quoted.
    as_json = '{"name": "Ann", "arguments": {"for": 2}, "parameters": {}}'
    quoted = 'Models write `<tool_call>{"name": "spare_0", "arguments": {"sku": "B-7"}}</tool_call>` for it.'
    for name, answer in {"answer-like-a-call": as_json, "answer-quoting-a-call": quoted}.items():
        yield from _both(name, _answer(Say(answer), spare_tools=1, delivery={"piece": 16}))


def _variants() -> Named:
    flow = _flow(Say("Let me look."), _FIND, Invoke("list_parts", {}))
    for name in ("other-model-name", "no-usage", "message-of-two-parts"):
        yield name, replace(flow, variant=name, stream=False)
    for name in ("type-in-every-delta", "empty-reasoning-in-every-delta", "new-event", "no-args"):
        yield name, replace(flow, variant=name)
    yield from _both("reasoning-omitted", _flow(Think(""), Think(""), _FIND))
    yield "speakers-twice-in-a-row", _flow(_FIND, system="Be brief.", doubled=True, stream=False)
    turns = _turn(Say("Let me look."), _FIND), _turn(Say("I will order it."), _ORDER), _turn()
    yield from _both("no-answer-after-words", Meaning(turns, may_refuse=True))


def _deltas() -> Named:
    several = (Say("Let me look."), _FIND, _ORDER, Invoke("list_parts", {}))
    nested = Invoke("save_record", {"a": {}, "bb": {}, "c": {"d": "  ", "e": 1000}})
    yield "one-character", _flow(Say("Aa  1000 😀😀\n\n"), nested, delivery=_BY_CHARACTER)
    words: JsonObject = {
        "map": {},
        "list": [],
        "none": None,
        "zero": 0,
        "no": False,
        "text": "[DONE] {} error data: null",
    }
    yield "tokens", _flow(Say(values.STREAM_SYNTAX), Invoke("save_record", words), tokens=True)
    yield "two-characters", _flow(nested, delivery={"piece": 2})
    yield "lookalikes", _answer(*map(Say, values.LOOKALIKES), delivery=_WHOLE)
    yield (
        "repeated",
        _answer(*map(Say, ("ha", "ha", "haha", "hahahaha!", "! no", "no way, ", "no way, ")), delivery=_WHOLE),
    )
    # With these sizes a delta equals the one before it, and the next starts with all that came before.
    inside = Invoke("save_record", {"a": {"a": {"a": {"a": {"a": {"a": 1}}}}}})
    yield "self-similar", _flow(Say("ha ha" * 5), inside, first_deltas=(5, 5, 15))
    yield "interleaved-past-ten", _flow(*_numbered(12), delivery={"piece": 8, "interleave": True})
    yield "interleaved", _flow(*_numbered(4), delivery={"piece": 3, "interleave": True})
    yield "packed", _flow(*several, delivery={"packed": True})
    yield "packed-and-whole", _flow(*several, delivery={"packed": True, "piece": 0})
    yield "whole-calls", _flow(*several, delivery={"whole_calls": True})
    yield "all-in-one-event", _flow(Think("Look it up."), *several, delivery={"joined": True})
    yield from _both("extra-fields", _flow(*several, delivery={"extras": True}))
    yield from _both("keys-reordered", _flow(*several, delivery={"reordered": True}))
    yield "empty", _flow(*several, delivery={"piece": 3, "empty_deltas": True})
    yield from _both("nulls", _flow(*several, delivery={"nulls": True}))
    yield "no-usage", _flow(_FIND, delivery={"usage_event": False})


def _framing() -> Named:
    text = "天津 é 😀 data: x"
    choices: dict[str, JsonObject] = {
        "crlf": {"newline": "\r\n"},
        "cr": {"newline": "\r"},
        "no-space": {"space_after_colon": False},
        "comments": {"comments": True},
        "event-ids": {"event_ids": True},
    }
    for name, delivery in choices.items():
        yield name, _everywhere(text, delivery=delivery)
    yield from _both("several-lines", _everywhere(text, delivery={"multiline": True}))
    yield from _both("spaced-json", _everywhere(text, delivery={"spaced": True}))
    yield from _both("escaped-json", _everywhere(text, delivery={"escape": "all", "piece": 3}))
    yield from _both("charset", _everywhere(text, charset=True))
    yield from _both("torn", _everywhere(text, arrival="torn"))
    yield "torn-crlf", _everywhere(text, arrival="torn", delivery={"newline": "\r\n"})
    yield "torn-several-lines", _answer(Say(text), arrival="torn", delivery={"newline": "\r\n", "multiline": True})
    yield "read-for-each-event", _flow(_FIND, arrival="in-reads")


def _failures() -> Named:
    calls, words = (Say("Ordering."), _FIND, _ORDER), (Say("Bin 4 has it, and so has bin 5, but not bin 6."),)

    def first(parts: tuple[Said, ...], trouble: Trouble, **rest: Any) -> Meaning:
        return Meaning((MeantTurn(parts, trouble=trouble), *[_DONE] * (parts is not words)), **rest)

    def second(trouble: Trouble, **rest: Any) -> Meaning:
        return Meaning((_turn(_ORDER), MeantTurn(words, trouble=trouble)), **rest)

    yield from _both("401", first(words, Trouble("status", 401)))
    yield from _both("400-after-calls", second(Trouble("status", 400)))
    yield from _both("429-after-calls-then-answer", second(Trouble("status", 429, passes=True)))
    for status in (403, 404, 413, 422, 500, 529):
        yield str(status), first(words, Trouble("status", status), stream=status % 2 == 0)
    yield "503-after-calls", second(Trouble("status", 503), stream=False)
    yield from _both("page-from-a-proxy", first(words, Trouble("page", 502)))
    yield from _both("call-cut-by-token-limit", first((_ORDER,), Trouble("limit"), delivery=_WHOLE))
    yield from _both("call-cut-before-arguments", first((_ORDER,), Trouble("early-limit"), delivery=_WHOLE))
    yield from _both("call-lost", first((_ORDER,), Trouble("lost-call")))
    yield from _both("cut-then-whole", first(calls, Trouble("cut", passes=True)))
    yield "error-event", first(words, Trouble("event"))
    yield "error-event-after-calls", second(Trouble("event", late=True))
    yield "error-event-then-end", first(words, Trouble("event-then-end"))
    yield "cut-in-text-then-whole", second(Trouble("cut", late=True, passes=True))
    yield "cut-before-ending", first(calls, Trouble("cut", late=True))
    yield "unended-text", first(words, Trouble("unended"))
    yield "unended-calls", first(calls, Trouble("unended", late=True))
    yield "unended-after-calls", second(Trouble("unended", late=True))
