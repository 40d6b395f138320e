"""The one place where a reply takes shape, for every protocol, streamed or not.

A codec reports what each payload holds through the methods here. `reply` then decides what it all means.
"""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate

from wireproof.model import (
    Failure,
    Finish,
    Json,
    JsonObject,
    Kind,
    Message,
    Opaque,
    Part,
    Reasoning,
    Reply,
    Request,
    Text,
    ToolCall,
    Usage,
)
from wireproof.wire.assembly.calls import Calls
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.assembly.failures import MODEL_FAULTS, describe
from wireproof.wire.jsontext import canonical, dumps, loads
from wireproof.wire.rules.findings import Log, Place
from wireproof.wire.text.reading import TextReading, mend_surrogates, read_text

# Reasons that no protocol here defines, yet whose meaning is plain.
_FOREIGN_FINISHES: dict[Finish, str] = {
    "stop": "stop eos eos_token end_turn stop_sequence complete completed normal",
    "tool_calls": "tool_calls tool_call tool_use function_call",
    "length": "length max_tokens model_length max_output_tokens model_context_window_exceeded",
    "content_filter": "content_filter sensitive safety recitation prohibited_content refusal guardrail_intervened",
    "error": "error failed network_error abort aborted cancelled timeout insufficient_system_resource "
    "malformed_function_call server_error engine_error",
}
_FOREIGN = {raw: finish for finish, names in _FOREIGN_FINISHES.items() for raw in names.split()}
# Endings under which the text is not the answer that was asked for.
_REFUSALS = ("refusal", "guardrail_intervened")
_ARGUMENT_KEYS = ("arguments", "args", "input", "parameters")
# Where a stream states two reasons, the one that admits a loss wins.
_GRAVITY = {"length": 1, "content_filter": 2, "error": 3}


class Assembler:
    def __init__(self, protocol: str, finishes: Mapping[str, Finish], request: Request, log: Log) -> None:
        self.request = request
        self.log = log
        self.drafts: list[Draft] = []
        # The drafts that have grown since a live reader last looked, in order.
        self.grown: dict[Draft, None] = {}
        self.model = ""
        self.url = ""
        # The text dialect that this protocol carries its calls in, if any.
        self.native: str | None = None
        # The provider has signalled that the reply is over.
        self.ended = False
        # False where the protocol lets this kind of reply end with no finish reason.
        self.needs_reason = True
        # False where only a call for the client can end a reply with the finish reason for calls.
        self.announces_own_tools = True
        self.finish: Finish | None = None
        self.raw_finish: str | None = None
        self._protocol = protocol
        self._finishes = finishes
        self._finish_place: Place | None = None
        self._usage: Usage | None = None

    def open(self, kind: DraftKind, value: Json = None) -> Draft:
        self.drafts.append(draft := Draft(kind, self.log.place, value=value))
        return draft

    def extend(self, draft: Draft, piece: str) -> None:
        if piece:
            if self.ended:
                self.log.add("finish-reason-early")
                self.ended = False
            self.grown[draft] = None
            draft.pieces.append(piece)
            draft.places.append(self.log.place)

    def write(self, kind: DraftKind, piece: str) -> Draft:
        """Adds to the last part if it is of this kind, for protocols that do not mark where parts begin."""
        draft = self.drafts[-1] if self.drafts and self.drafts[-1].kind == kind else self.open(kind)
        self.extend(draft, piece)
        return draft

    def arguments_in(self, call: JsonObject, key: str) -> Json:
        """What a call holds under its protocol's `key`, or else under another protocol's."""
        if call.get(key) is None:
            for other in _ARGUMENT_KEYS:
                if call.get(other):
                    self.log.add("field-misnamed", f"{other}, for {key}")
                    return call[other]
        return call.get(key)

    def take_arguments(self, call: Draft, arguments: Json, expected: type) -> None:
        """Takes arguments as JSON text or as a value, whichever came, where the protocol expects one of the two."""
        if isinstance(arguments, str):
            self.extend(call, arguments)
        elif arguments is not None and expected is str:
            self.extend(call, dumps(arguments))
        elif arguments is not None:
            call.value = arguments
        if arguments is not None and not isinstance(arguments, expected):
            self.log.add("arguments-object" if expected is str else "arguments-string", call.name)

    def stop(self, raw: str) -> None:
        finish = self._finishes.get(raw)
        if finish is None:
            finish = _FOREIGN.get(raw.lower(), "other")
            if finish != "error":
                self.log.add("finish-reason-unknown", raw)
        if finish == "error":
            rule = "model-output-invalid" if raw.lower() in MODEL_FAULTS else "finish-reason-error"
            self.log.fail(rule, raw, stated=Failure(raw, self.log.status, type=raw))
        if self.finish and self.ended:
            self.log.add("finish-reason-repeated", f"{self.raw_finish}, then {raw}")
        if not self.finish or not self.ended or _GRAVITY.get(finish, 0) > _GRAVITY.get(self.finish, 0):
            self.finish, self.raw_finish, self._finish_place = finish, raw, self.log.place
        self.ended = True

    def count(self, input_tokens: Json, output_tokens: Json) -> None:
        """A count that is absent keeps its earlier value."""
        earlier = self._usage or Usage()
        if any(type(count) is int and count < 0 for count in (input_tokens, output_tokens)):
            self.log.add("field-value", "a token count is negative")
        self._usage = Usage(
            input_tokens if type(input_tokens) is int else earlier.input_tokens,
            output_tokens if type(output_tokens) is int else earlier.output_tokens,
        )

    def report_failure(self, report: Json) -> None:
        stated = describe(report, self.log.status)
        self.log.fail(stated.rule or "error-in-200", stated.message, stated=stated)

    def reply(self, chunks: list[bytes]) -> Reply:
        last_parsed = next((draft for draft in reversed(self.drafts) if draft.kind == "call"), None)
        self._recover_from_text()
        calls = Calls(self.request, self.log)
        if (
            self.finish == "content_filter"
            and not self.log.failure
            and any(each.kind == "call" for each in self.drafts)
        ):
            self.log.fail("call-voided", self.raw_finish or "", self._finish_place)
        # Markup shows for itself whether the limit cut it.
        cut_short = last_parsed if self.finish == "length" else None
        filled = {(draft.id, draft.name) for draft in self.drafts if draft.id and draft.pieces}
        parts: list[Part] = []
        for draft in self.drafts:
            if draft.kind != "call":
                parts += self._finished(draft)
            elif not (draft.pieces or draft.value or draft is cut_short) and (draft.id, draft.name) in filled:
                # A gateway announced the call twice, and gave its arguments once.
                self.log.add("call-repeated", draft.id, draft.span)
            # Arguments that a broken stream left unfinished are no second fault.
            elif not self.log.failure and (call := calls.finish(draft, draft is cut_short)):
                parts.append(call)
        message = Message("assistant", tuple(parts))
        if not self.log.failure:
            self._judge_ending(message, calls)
        if self.log.failure:
            message = Message("assistant", tuple(part for part in parts if not isinstance(part, ToolCall)))
        return Reply(
            self._kind(message),
            message,
            self.finish,
            self.raw_finish,
            self._usage,
            self.log.failure,
            self.log.findings(chunks),
            self.model,
        )

    def _finished(self, draft: Draft) -> list[Part]:
        if draft.kind == "opaque":
            return [Opaque(self._protocol, draft.value)]
        text = mend_surrogates("".join(draft.pieces), self.log, draft.span)
        return [(Reasoning if draft.kind == "reasoning" else Text)(text, draft.echo)] if text or draft.echo else []

    def _kind(self, message: Message) -> Kind:
        if self.log.failure:
            return "error"
        if message.tool_calls:
            return "tool_call"
        has_text = bool(message.text.strip())
        if self.raw_finish in _REFUSALS or any(draft.kind == "refusal" and draft.pieces for draft in self.drafts):
            return "refusal"
        return "text" if has_text else "refusal" if self.finish == "content_filter" else "empty"

    def _judge_ending(self, message: Message, calls: Calls) -> None:
        place = self._finish_place or self.log.place
        server_ran_tools = any(isinstance(part, Opaque) for part in message.parts)
        if (
            self.finish == "tool_calls"
            and not message.tool_calls
            and not (server_ran_tools and self.announces_own_tools)
        ):
            self.log.fail("call-announced-absent", place=place)
            return
        if self.finish is None and self.needs_reason:
            self.log.add("finish-reason-missing", "the reply holds a tool call" * bool(message.tool_calls), place)
        elif self.finish == "stop" and message.tool_calls and "tool_calls" in self._finishes.values():
            # OpenAI itself answers a named tool_choice with "stop".
            self.log.add(
                "finish-reason-forced" if self.request.options.forced_tool else "finish-reason-wrong", "", place
            )
        elif self.finish == "other" and self.raw_finish in self._finishes:
            self.log.add("finish-reason-other", self.raw_finish or "", place)
        elif self.finish == "length" and message.tool_calls:
            self.log.add("length-after-call", place=place)
        elif self.finish == "content_filter" and self._kind(message) != "refusal":
            self.log.add("reply-filtered", place=place)
        if self.finish in ("stop", "tool_calls", None):
            calls.check_choice(server_ran_tools, place)
            if self._kind(message) == "empty" and not server_ran_tools:
                # Most servers apply a stop sequence to reasoning too.
                unanswered = message.reasoning.strip() and not self.request.options.stop
                self.log.add("reasoning-only" if unanswered else "reply-empty", place=place)

    def _recover_from_text(self) -> None:
        """Moves reasoning and calls that were left in the text into parts of their own."""
        texts = [draft for draft in self.drafts if draft.kind == "text" and draft.pieces]
        if not texts:
            return
        pieces = [piece for draft in texts for piece in draft.pieces]
        whole = "".join(pieces)
        reading = read_text(whole, self.request, self.native, self.finish == "length")
        if reading.remarks:
            places = [place for draft in texts for place in draft.places]
            ends = list(accumulate(map(len, pieces)))
            for remark in reading.remarks:
                first, last = (places[min(bisect_right(ends, at), len(ends) - 1)] for at in remark.span)
                if not remark.fatal:
                    self.log.add(remark.rule, remark.detail, (first[0], last[1]))
                elif not self.log.failure:
                    rule = "call-truncated" if self.finish == "length" else remark.rule
                    self.log.fail(rule, remark.detail, (first[0], last[1]))
        if reading.text != whole:
            self._replace_text(texts, reading)

    def _replace_text(self, texts: list[Draft], reading: TextReading) -> None:
        span = (texts[0].span[0], texts[-1].span[1])
        structured = {_identity(draft) for draft in self.drafts if draft.kind == "call"}
        for draft in texts:
            draft.pieces = []
        texts[0].pieces = [reading.text]
        at = self.drafts.index(texts[0])
        self.drafts.insert(at, Draft("reasoning", span, [reading.reasoning]))
        for name, arguments in reading.calls:
            # A server that parsed a call may still leave its markup behind.
            if canonical([name, arguments]) not in structured:
                self.drafts.append(Draft("call", span, name=name, value=arguments))


def _identity(call: Draft) -> str:
    try:
        return canonical([call.name, call.value or loads("".join(call.pieces) or "{}")])
    except ValueError:
        return ""
