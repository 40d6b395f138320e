"""Writes an imported conversation into a project: a scenario, a cassette and an expected transcript."""

import re
from contextlib import suppress
from dataclasses import replace
from email.utils import parsedate_to_datetime
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from wireproof.cassette import Cassette, dump_yaml, load, save, write_atomically
from wireproof.check.endpoint import host_note
from wireproof.check.expected import write_expected
from wireproof.check.playback import replay
from wireproof.evidence.conversations import Conversation, scenario_of
from wireproof.model import Evidence, WireproofError, header
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.profile import Profile
from wireproof.wire.jsontext import canonical

_LONGEST_NAME = 60


def import_conversation(
    catalog: Catalog, provider: str, conversation: Conversation, path: Path, evidence: Evidence
) -> Case:
    """Nothing is written unless the agent's requests mean the same as the recorded ones, and nothing is overwritten."""
    profile, protocol = catalog.profile(provider), conversation.rounds[0].protocol
    if protocol != profile.protocol:
        raise WireproofError(f"it is {protocol} traffic, and {provider} speaks {profile.protocol}")
    title = path.name.removesuffix(".gz").rpartition(".")[0] or path.name
    scenario = scenario_of(conversation.rounds, written_name(title))
    cassette = Cassette(tuple(conversation.exchanges), _completed(evidence, profile, conversation))
    stem = re.sub(r"[\W_]+", "-", title.lower())[:_LONGEST_NAME].strip("-") or "imported"
    case = Case(provider, profile, stem, scenario, scenario.modes[0], catalog.cassettes)
    run, departures = replay(case, cassette)
    if departures:
        first = departures[0]
        values = f" (recorded {canonical(first.expected)[:200]}, ours {canonical(first.got)[:200]})"
        raise WireproofError(
            f"the reference agent does not send what the recorded client sent. In round {first.round}, at "
            f"{first.where}, {first.message}{'' if first.expected is None and first.got is None else values}"
        )
    for number in count(1):
        case = replace(case, name=stem if number == 1 else f"{stem}-{number}")
        file = catalog.project / "scenarios" / f"{case.name}.yaml"
        if not file.exists() and case.name not in catalog.scenarios and not case.cassette.exists():
            break
        if file.exists() and case.cassette.exists() and _bodies(load(case.cassette)) == _bodies(cassette):
            return case
    save(case.cassette, cassette)
    write_expected(case.expected, run.records)
    written = {"version": scenario.version, **scenario.model_dump(mode="json", exclude_defaults=True)}
    write_atomically(file, dump_yaml(written).encode())
    return case


def origin(path: Path, cassette: Cassette, source: str | None, licence: str | None) -> Evidence:
    """A cassette that is already graded keeps its grade, unless that says that this project recorded it."""
    stated = cassette.evidence or Evidence("imported")
    return replace(
        stated,
        grade="imported" if stated.grade == "recorded" else stated.grade,
        sources=(source,) if source else stated.sources or (written_name(path.name),),
        licence=licence or stated.licence or _nearest_licence(path),
    )


def _nearest_licence(path: Path) -> str:
    """The first line of the licence of the project that holds the file, with that project's folder name."""
    for folder in path.resolve().parents:
        for file in filter(Path.is_file, sorted(folder.glob("LICEN[CS]E*"))):
            heading = file.read_text("utf-8-sig", errors="replace").strip().partition("\n")[0]
            return f"{heading.strip('# ')} ({written_name(folder.name)}/{file.name})"
        if (folder / ".git").exists():
            break
    return ""


def _completed(evidence: Evidence, profile: Profile, conversation: Conversation) -> Evidence:
    first = conversation.exchanges[0]
    host, day, note = urlsplit(first.request.url).netloc, "", "The recording does not say which host answered."
    with suppress(ValueError, OverflowError):
        day = parsedate_to_datetime(header(first.response.headers, "date")).date().isoformat()
    with suppress(WireproofError):
        note = host_note(profile, first.request.url)
    return replace(
        evidence,
        date=evidence.date or day,
        host=evidence.host or host,
        model=conversation.rounds[0].request.model,
        server=evidence.server or header(first.response.headers, "server"),
        note=f"{note} {evidence.note}".strip(),
    )


def _bodies(cassette: Cassette) -> list[tuple[bytes, bytes]]:
    return [(exchange.request.body, exchange.response.body) for exchange in cassette.exchanges]
