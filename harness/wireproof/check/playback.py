"""Runs a case against a cassette, and tells where the agent's requests depart from the recorded ones.

The cassette plays in order whatever is asked, so that a wrong request is shown as a difference and not as a miss.
"""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from wireproof.agent import Retries
from wireproof.cassette import Cassette, Redactor
from wireproof.check import diff
from wireproof.check.endpoint import Endpoint
from wireproof.check.rounds import message_record
from wireproof.check.runner import CaseRun, Decorator, run_scenario
from wireproof.model import Exchange, JsonObject, Request, WireproofError
from wireproof.replay.player import Player
from wireproof.replay.transports import ReplayTransport
from wireproof.suite.catalog import Case
from wireproof.suite.result.providers import Difference
from wireproof.suite.result.records import MessageRecord, ReplyRecord, RoundRecord
from wireproof.suite.transcript import ExpectedTranscript
from wireproof.wire import protocol_of, read_request

# Every protocol's arguments are an object, whether or not a schema says so.
_NO_PARAMETERS: JsonObject = {"type": "object", "properties": {}}


def replay(case: Case, cassette: Cassette, decorator: Decorator | None = None) -> tuple[CaseRun, list[Difference]]:
    protocol, recorded = case.profile.protocol, cassette.exchanges
    if {protocol_of(exchange.request) for exchange in recorded} != {protocol}:
        raise WireproofError(f"{case.cassette} must hold {protocol} traffic and nothing else. Record it again.")
    transport = ReplayTransport(Player(cassette, keys=[lambda request: 0]))
    endpoint = Endpoint(case.profile.base_url, _request(case, recorded[0]).model, retries=Retries(times=0))
    run = asyncio.run(run_scenario(case, endpoint, transport, decorator))
    if run.error and not transport.player.missed:
        raise WireproofError(run.error)
    # A result shows the address that answered, which need not be the profile's.
    run = replace(run, exchanges=tuple(map(_at_recorded_address, run.exchanges, recorded)))
    verbatim = all(a.request.body == b.request.body for a, b in zip(run.exchanges, recorded, strict=False))
    departures = [] if verbatim else list(_departures(case, run, recorded))
    if len(run.rounds) < len(recorded):
        message, body = "the cassette holds an exchange that went unplayed", recorded[len(run.rounds)].request.body
    elif run.error:
        message, body = "the agent sent a request after the cassette had ended", transport.player.missed[0].body
    else:
        return run, departures
    excerpt = diff.excerpt(body.decode(errors="replace"))
    ending = Difference(aspect="flow", round=len(run.rounds) + 1, path=("cassette",), message=message, excerpt=excerpt)
    return run, [*departures, ending]


def _request(case: Case, exchange: Exchange) -> Request:
    return read_request(case.profile.protocol, exchange.request.url, exchange.request.body)


def _at_recorded_address(played: Exchange, recorded: Exchange) -> Exchange:
    if played.request.url == recorded.request.url:
        return played
    url = Redactor().request(replace(recorded.request, body=b"")).url
    return Exchange(replace(played.request, url=url), played.response)


def _departures(case: Case, run: CaseRun, recorded: Sequence[Exchange]) -> Iterator[Difference]:
    requests = [_request(case, exchange) for exchange in recorded]
    as_recorded = [
        record.model_copy(update={"sent": tuple(map(message_record, request.messages))})
        for request, record in zip(requests, run.records, strict=False)
    ]
    theirs, ours = (
        [_gist(each) if case.scenario.imported else each for each in side] for side in (as_recorded, run.records)
    )
    yield from diff.compare(ExpectedTranscript.of(theirs), ours)
    told = set()
    for number, (request, taken, record) in enumerate(zip(requests, run.rounds, run.records, strict=False), 1):
        for each in diff.compare_values("flow", _settings(case, request), _settings(case, taken.request)):
            if each.path not in told:
                told.add(each.path)
                yield each.model_copy(update={"round": number, "excerpt": diff.excerpt(record.request_body, each.got)})


def _gist(record: RoundRecord) -> RoundRecord:
    """Another client may send empty messages, and echo the model's calls under its own ids and its words or not."""
    echoed = (each.model_copy(update={"text": ""}) if each.role == "assistant" else each for each in record.sent)
    sent = tuple(message for message in echoed if message != MessageRecord(role=message.role))
    return record.model_copy(update={"sent": sent, "reply": ReplyRecord(kind=record.reply.kind)})


def _settings(case: Case, request: Request) -> JsonObject:
    tools = [
        {"name": tool.name, "description": tool.description, "parameters": _NO_PARAMETERS | tool.parameters}
        # A tool that a search loads is declared a second time.
        for tool in {tool.name: tool for tool in request.tools}.values()
    ]
    settings = {"tools": tools, "stream": request.stream}
    # Another client chose an imported request's options, in ways that a scenario has no words for.
    return settings if case.scenario.imported else settings | {"options": asdict(request.options)}
