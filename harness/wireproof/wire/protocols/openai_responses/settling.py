"""Decides what an item holds from all that was said of it, and names where those statements differ."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby

from wireproof.model import Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.reader import field
from wireproof.wire.jsontext import as_text, canonical, dumps, loads, present
from wireproof.wire.protocols.openai_responses.built_ins import built_in_call
from wireproof.wire.protocols.openai_responses.items import OutputItem, stated_parts, words_of


def settle(item: OutputItem, out: Assembler) -> None:
    draft, statements = item.draft, item.statements
    last = item.done or item.final or item.added or {}
    if draft.kind == "opaque":
        draft.value = last
        if last.get("type") in ("tool_call", "tool_use", "function"):
            out.log.fail("field-type", f"a call has the type {last['type']}", draft.span)
    elif draft.kind == "reasoning":
        draft.echo |= present(item=last)
        thoughts = [words_of(each, "summary") or words_of(each, "content") for each in statements]
        if not draft.pieces:
            _replace(item, next(filter(None, [*reversed(thoughts), _streamed(item)]), ""))
        summary = "".join(part.words for (key, _), part in item.parts.items() if key == "summary_index")
        if summary and any(words_of(each, "summary") != summary for each in (item.done, item.final) if each):
            out.log.add("stream-disagrees", "the summary of reasoning", draft.span)
    else:
        for stated in filter(None, (item.added, item.final, item.done)):
            draft.echo |= present(
                item_id=stated.get("id"), phase=stated.get("phase"), namespace=stated.get("namespace")
            )
        (_settle_call if draft.kind == "call" else _settle_message)(item, last, out)


def _settle_message(item: OutputItem, last: JsonObject, out: Assembler) -> None:
    if any(part.get("type") == "refusal" for part in stated_parts(last, "content")):
        item.draft.kind = "refusal"
    if any("arguments" in part or "input" in part for part in stated_parts(last, "content")):
        out.log.fail("field-type", "a call is among a message's content", item.draft.span)
    said = [*filter(None, [_streamed(item)]), *(words_of(each, "content") for each in (item.done, item.final) if each)]
    if len(set(said)) > 1:
        out.log.add("stream-disagrees", "the text", item.draft.span)
    if item.done and item.final and item.done.get("id") != item.final.get("id") and any(said[:-1]):
        # The two were paired by their order alone, and the final output may have joined several messages.
        said.pop()
    # A whole value is the authority, since deltas may have been lost.
    _replace(item, next(filter(None, reversed(said)), "") or words_of(item.added or {}, "content"))


def _settle_call(item: OutputItem, last: JsonObject, out: Assembler) -> None:
    draft, log = item.draft, out.log
    ids, names = ([*filter(None, (field(each, key, str) for each in item.statements))] for key in ("call_id", "name"))
    draft.id, draft.name = (ids or [""])[-1], (names or [draft.name])[-1]
    pending = out.raw_finish in ("queued", "in_progress") and last.get("status") != "completed"
    draft.cut = pending or last.get("status") == "incomplete"
    if len(set(ids)) > 1:
        log.add("id-changing", ", then ".join(dict.fromkeys(ids)), draft.span)
    if len(set(names)) > 1:
        log.fail("name-changing", ", then ".join(dict.fromkeys(names)), draft.span)
    elif item.added and names and not item.added.get("name"):
        log.add("name-late", draft.name, draft.opened)
    if call := built_in_call(last):
        draft.name, draft.value, draft.echo = call.name, call.arguments, dict(call.echo)
        return
    key = "input" if last.get("type") == "custom_tool_call" else "arguments"
    if key == "input":
        draft.echo["freeform"] = True
    if any(not isinstance(each.get(key), str | None) for each in item.statements):
        log.add("arguments-object", draft.name, draft.span)
    announced = _spelled((item.added or {}).get(key))
    wholes = [_spelled(out.arguments_in(each, key)) for each in (item.done, item.final) if each]
    said = [*filter(None, [_streamed(item)]), *wholes]
    meanings = [_meaning(each) for each in said] if len(_distinct(said)) > 1 else []
    if len(set(meanings)) > 1:
        log.add("stream-disagrees", f"the arguments of {draft.name}", draft.span)
    if announced and draft.pieces:
        # The vendor's SDK appends the deltas to these.
        log.add("arguments-placeholder" if announced == "{}" else "block-starts-filled", draft.name, draft.opened)
    if len({each for each in meanings[-2:] if _is_filled(each)}) > 1 and len(wholes) > 1:
        log.fail("arguments-conflict", f"{draft.name}({wholes[0]}), then ({wholes[1]})", draft.span)
    # The last statement is the authority, unless it is blank or broken and an earlier one is not.
    streamed = "".join(draft.pieces)
    ranked = [*reversed(said), streamed, announced]
    if len(distinct := _distinct(filter(None, ranked))) > 1 and key == "arguments" and not draft.cut:
        ranked = [each for each in distinct if _is_filled(_meaning(each))] or distinct
    if (whole := next(filter(None, ranked), "")) != streamed:
        _replace(item, whole)


def _distinct(texts: Iterable[str]) -> list[str]:
    """Less each that repeats the one before. Hashing long texts costs far more than comparing them."""
    return [text for text, _ in groupby(texts)]


def _streamed(item: OutputItem) -> str:
    return "".join(part.words for part in item.parts.values())


def _spelled(arguments: Json) -> str:
    return as_text(arguments) if isinstance(arguments, str | None) else dumps(arguments)


def _meaning(arguments: str) -> str:
    """Equal for arguments that differ only in spelling. Text that is not JSON equals only itself."""
    with suppress(ValueError):
        return canonical(loads(arguments))
    return f"?{arguments}"


def _is_filled(meaning: str) -> bool:
    return meaning.startswith('{"')


def _replace(item: OutputItem, whole: str) -> None:
    draft = item.draft
    if whole and whole != "".join(draft.pieces):
        draft.pieces, draft.places = [whole], [draft.span]
