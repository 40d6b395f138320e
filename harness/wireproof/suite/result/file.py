"""The result file: a run writes one, and every report is rendered from it. The same result gives the same bytes."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field

from wireproof.model import WireproofError
from wireproof.suite.files import dump_json, parse, read_data
from wireproof.suite.result.audit import AuditedExchange, UnreadableFile, UnreadTraffic
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.gateways import GatewayCase
from wireproof.suite.result.parsers import ParserCases
from wireproof.suite.result.providers import ProviderCase
from wireproof.suite.strict import Strict

Entry = TypeVar("Entry")


class Result(Strict):
    # Version 2 only added keys, so version 1 is read as it is.
    version: Literal[1, 2] = 2
    # False when the run was interrupted.
    complete: bool = True
    providers: tuple[ProviderCase, ...] = ()
    # What each provider calls itself, where a profile said so when the report was written.
    titles: dict[str, str] = Field(default_factory=dict)
    parsers: ParserCases = ()
    clients: tuple[ClientCase, ...] = ()
    gateways: tuple[GatewayCase, ...] = ()
    audit: tuple[AuditedExchange, ...] = ()
    unreadable: tuple[UnreadableFile, ...] = ()
    unread: tuple[UnreadTraffic, ...] = ()


def read_result(path: Path) -> Result:
    data = read_data(path)
    advice = "Write one with `wireproof check --json FILE`."
    if "version" not in data:
        raise WireproofError(f"{path} is not a wireproof result file. {advice}")
    result = parse(Result, data, path)
    if result == Result(version=result.version, complete=result.complete):
        raise WireproofError(f"{path} holds no results. {advice}")
    return result


def dump_result(result: Result) -> bytes:
    return dump_json(result.model_dump())


def write_result(path: Path, result: Result) -> None:
    from wireproof.cassette import write_atomically

    write_atomically(path, dump_result(result))


def merge_results(results: Iterable[Result]) -> Result:
    """Where two hold the same case the later one counts, but having no cassette never displaces evidence."""
    parts = list(results)
    providers = [case for part in parts for case in part.providers]
    providers.sort(key=lambda case: case.status != "missing")
    providers = list(_latest(providers, lambda case: case.id))
    providers.sort(key=lambda case: (case.provider, case.scenario, case.mode))
    return Result(
        complete=all(part.complete for part in parts),
        providers=tuple(providers),
        titles={name: title for part in parts for name, title in part.titles.items()},
        parsers=_latest((case for part in parts for case in part.parsers), lambda case: case.id),
        clients=_latest((case for part in parts for case in part.clients), lambda case: (case.client, case.case)),
        gateways=_latest((case for part in parts for case in part.gateways), lambda case: (case.route, case.case)),
        # Paths are relative to what was audited, so two audits can use one name for different traffic.
        audit=_latest(
            (each for part in parts for each in part.audit),
            lambda each: (each.file, each.exchange, each.round.request_body, each.round.response_body),
        ),
        unreadable=_latest((each for part in parts for each in part.unreadable), lambda each: each),
        unread=_latest((each for part in parts for each in part.unread), lambda each: each),
    )


def _latest(entries: Iterable[Entry], identity: Callable[[Entry], Hashable]) -> tuple[Entry, ...]:
    return tuple({identity(entry): entry for entry in entries}.values())
