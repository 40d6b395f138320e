"""Holds a case's conversation through the gateway, as its client. Each follow-up is made of what the gateway gave."""

import re
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, islice
from threading import Event

import httpx

from wireproof.cassette import Redactor
from wireproof.check.rounds import round_record
from wireproof.clients.conversation import ServedStep
from wireproof.clients.generated.meaning import Invoke, Meaning, Say
from wireproof.clients.generated.writing import write_conversation
from wireproof.gateway.judge import Route, alteration, body_of, failure_changes, stated_ids
from wireproof.gateway.probes import Probe
from wireproof.gateway.upstream import PATIENCE_SECONDS, Attendance, Upstream
from wireproof.model import Exchange, HttpRequest, HttpResponse, NotCarried, Reply, Request, limits
from wireproof.network import parse_base_url, time_limits
from wireproof.suite.result.gateways import Alteration, GatewayCase
from wireproof.suite.result.records import RoundRecord
from wireproof.wire import CODECS, Decoder, read_exchange

_MOST_ALTERATIONS = 8
_LONGEST_KEPT_BODY = 20_000


@dataclass(frozen=True, slots=True)
class Gateway:
    name: str
    base_url: str = field(repr=False)
    model: str
    route: Route
    upstream_port: int
    api_key_env: str | None = None
    command: Sequence[str] = ()
    timeout: float = 30


class _NotMeasured(Exception):
    pass


class Caller:
    def __init__(self, gateway: Gateway, upstream: Upstream, client: httpx.Client, key: str) -> None:
        self._gateway, self._route = gateway, gateway.route
        self._upstream, self._client, self._key = upstream, client, key
        self._tickets = count(1)
        # Requests in a row that the gateway did not take, or did not finish in time.
        self.silences = 0

    def judge(self, name: str, probe: Probe) -> GatewayCase:
        route = self._route
        faithful = GatewayCase(
            gateway=self._gateway.name,
            protocol=route.protocol,
            upstream_protocol=route.upstream,
            case=name,
            verdict="faithful",
        )
        if probe.within_one_protocol and not route.is_direct:
            return _changed(faithful, verdict="not-carried", reason="It has no one right translation.")
        try:
            if probe.spellings and route.protocol not in probe.spellings:
                raise NotCarried(route.protocol, "this spelling")
            if probe.copies == 1:
                return self._converse(faithful, probe)
            with ThreadPoolExecutor(probe.copies) as pool:
                cases = pool.map(self._converse, [faithful] * probe.copies, [probe] * probe.copies)
                return next((case for case in cases if case.failed), faithful)
        except NotCarried as error:
            reason = f"The {error.protocol} protocol cannot carry {error.what}."
            return _changed(faithful, verdict="not-carried", reason=reason)
        except _NotMeasured as cause:
            return _changed(faithful, verdict="not-measured", reason=str(cause))

    def _converse(self, case: GatewayCase, probe: Probe) -> GatewayCase:
        ticket = next(self._tickets)
        meaning = _ticketed(probe.meaning, f"ticket-{ticket}", throughout=probe.copies > 1)
        conversation = write_conversation(meaning, self._route.upstream)
        request = replace(probe.edit(conversation.opening), model=self._gateway.model)
        ids = stated_ids(request.messages)
        for number, step in enumerate(conversation.steps):
            self._route.require_carried(request)
            attendance = Attendance(partial(self._step, probe, meaning, number), Event() if probe.waits else None)
            self._upstream.in_play[ticket] = attendance
            try:
                outside, got = self._send(probe, request, attendance.heard)
            finally:
                del self._upstream.in_play[ticket]
            if got.error and meaning.may_refuse:
                break
            if changes := self._changes(probe, request, step, ids, attendance, outside, got):
                return _changed(
                    case,
                    verdict="unfaithful",
                    alterations=tuple(each.model_copy(update={"round": number + 1}) for each in changes),
                    outside=self._record(outside),
                    upstream=self._record(attendance.exchanges[-1]) if attendance.exchanges else None,
                )
            if got.error or not got.tool_calls:
                break
            request = replace(request, messages=(*request.messages, *replace(step, reply=got).messages))
            ids += stated_ids((step.reply.message,))
        return case

    def _step(self, probe: Probe, meaning: Meaning, number: int, forwarded: HttpRequest, stream: bool) -> ServedStep:
        """As a real provider would, the upstream sends a stream's usage only when it is asked to."""
        asked = CODECS[self._route.upstream].writer.delivery_for(forwarded)
        delivery = {**meaning.delivery, "usage_event": asked.usage_event, "array": asked.array}
        as_asked = replace(meaning, stream=stream, delivery=delivery)
        step = write_conversation(as_asked, self._route.upstream).steps[number]
        if (fields := probe.reply_fields.get(self._route.upstream)) and step.response:
            body = re.sub(*fields, step.response.body)
            return replace(step, response=replace(step.response, body=body, chunks=()))
        return step

    def _changes(
        self,
        probe: Probe,
        request: Request,
        step: ServedStep,
        ids: list[str],
        attendance: Attendance,
        outside: Exchange,
        got: Reply,
    ) -> list[Alteration]:
        status, upstream = outside.response.status, attendance.exchanges
        if not upstream or not (behind := read_exchange(upstream[-1])):
            said = f"It answered HTTP {status}: {got.error.message if got.error else got.text}" if status else ""
            if status in (413, 429) or (step.failures and status >= 500):
                raise _NotMeasured(f"The gateway's own limits kept the request from the upstream. {said}")
            return [alteration("request", f"The request never reached the upstream. {said}".strip())]
        changes = list(self._route.request_changes(request, behind.request, ids))
        if outside.response.stalls:
            changes.append(alteration("reply", f"the reply had not ended after {self._gateway.timeout:g} s"))
        elif not attendance.succeeded:
            changes += failure_changes(upstream[-1], behind.reply, status, got)
        elif not (step.failures and got.error):
            changes += self._route.reply_changes(step.reply, request, got, behind.reply)
            if probe.reply_fields and not got.error:
                changes += self._route.own_field_changes(upstream[-1], behind.reply, outside, got)
        if attendance.was_held_back:
            told = f"half of the stream was sent, and none of its text came out in {PATIENCE_SECONDS} s"
            changes.append(alteration("reply", f"the stream is held back: {told}"))
        return list(islice(changes, _MOST_ALTERATIONS))

    def _send(self, probe: Probe, request: Request, heard: Event | None) -> tuple[Exchange, Reply]:
        """The status is 0 where the connection ended with no answer."""
        protocol, timeout = self._route.protocol, self._gateway.timeout
        codec, base = CODECS[protocol], parse_base_url(self._gateway.base_url)
        path, _, query = codec.path(request).partition("?")
        # People give Anthropic's base URL with /v1 as often as without.
        stem = base.path.rstrip("/").removesuffix("/v1" if path.startswith("/v1/") else "")
        url = base.copy_with(path=stem + path, query=b"&".join(filter(None, (base.query, query.encode()))) or None)
        written = body_of(protocol, request)
        if spelling := probe.spellings.get(protocol):
            written = re.sub(*spelling, written)
        sent = HttpRequest("POST", str(url), tuple(codec.headers(self._key).items()), written)
        response, body = HttpResponse(0), bytearray()
        decoder, deadline = Decoder(protocol, request), time.monotonic() + timeout
        try:
            with self._client.stream(
                "POST", url, headers=sent.headers, content=sent.body, extensions={"timeout": time_limits(timeout)}
            ) as answer:
                response = HttpResponse(answer.status_code, tuple(answer.headers.multi_items()))
                decoder = Decoder(protocol, request, answer.status_code)
                for piece in answer.iter_bytes():
                    body += piece
                    decoder.feed(piece)
                    if heard and decoder.take():
                        heard.set()
                    if time.monotonic() > deadline or len(body) > limits.REPLY_BYTES:
                        raise httpx.ReadTimeout("The reply has no end.")
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            self.silences += 1
            raise _NotMeasured(f"The gateway took no connection: {error}.") from None
        except httpx.HTTPError as error:
            response = replace(response, cut=True, stalls=isinstance(error, httpx.TimeoutException))
        self.silences = self.silences + 1 if response.stalls else 0
        body_without_key = Redactor([self._key] if self._gateway.api_key_env else []).body(bytes(body))
        if body_without_key != body:
            decoder = Decoder(protocol, request, response.status)
            decoder.feed(body_without_key)
        return Exchange(sent, replace(response, body=body_without_key)), decoder.close(response.cut)

    def _record(self, exchange: Exchange) -> RoundRecord | None:
        if not (reading := read_exchange(exchange)):
            return None
        record = round_record(exchange, reading)
        bodies = {name: getattr(record, name)[:_LONGEST_KEPT_BODY] for name in ("request_body", "response_body")}
        reply = record.reply.model_copy(update={"text": "", "reasoning": "", "tool_calls": ()})
        # The port differs on every run.
        url = httpx.URL(record.url).raw_path.decode()
        return record.model_copy(update=bodies | {"url": url, "sent": (), "reply": reply})


def _changed(case: GatewayCase, **fields: object) -> GatewayCase:
    return case.model_copy(update=fields)


def _ticketed(meaning: Meaning, ticket: str, *, throughout: bool) -> Meaning:
    """The ticket tells the upstream whose request it is, and keeps a gateway's cache from answering in its place."""
    first, *rest = meaning.history
    # Inside the text, so that white space at its edges is still put to the test.
    words = first.strip()
    meaning = replace(meaning, history=(first.replace(words, f"{ticket}: {words}", 1), *rest))
    if not throughout:
        return meaning
    asks, answers = meaning.turns
    calls = tuple(Invoke(call.name, {"sku": ticket * 4}) for call in asks.calls)
    return replace(meaning, turns=(replace(asks, parts=calls), replace(answers, parts=(Say(ticket * 4),))))
