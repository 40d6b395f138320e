"""Writes each conversation of other tools' recordings into a project: a scenario, a cassette and a transcript."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from email.utils import parsedate_to_datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from wireproof.cassette import Cassette, NotACassette, dump_yaml, find_cassettes, load, save, write_atomically
from wireproof.check.endpoint import host_note
from wireproof.check.expected import write_expected
from wireproof.check.offline import check_case
from wireproof.check.playback import replay
from wireproof.check.runner import CaseRun
from wireproof.evidence.addresses import host_and_path
from wireproof.evidence.conversations import Conversation, conversations, parts_of, scenario_of
from wireproof.model import Evidence, WireproofError, header
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.profile import Profile
from wireproof.suite.result.providers import Difference, ProviderCase
from wireproof.wire.jsontext import canonical

_LONGEST_NAME = 60


class Imported(NamedTuple):
    """One conversation, as the verdict on each scenario that it became."""

    path: Path
    cases: list[ProviderCase]


class Refused(NamedTuple):
    problem: str


class _Draft(NamedTuple):
    case: Case
    cassette: Cassette
    run: CaseRun


@dataclass
class _Names:
    """The numbered names of one stem that were looked at so far, with what each imported one holds."""

    tried: int = 0
    by_traffic: dict[bytes, str] = field(default_factory=dict)


class Importer:
    """Nothing is written unless the agent's requests mean the same as the recorded ones, and nothing is overwritten."""

    def __init__(self, catalog: Catalog, provider: str, source: str | None = None, licence: str | None = None) -> None:
        self._catalog, self._provider, self._profile = catalog, provider, catalog.profile(provider)
        self._source, self._licence = source, licence
        self._names: dict[str, _Names] = {}

    def run(self, paths: Sequence[Path]) -> Iterator[Imported | Refused]:
        # Listed first, since the folder being read may be the one being written.
        for path in list(find_cassettes(paths)):
            try:
                cassette = load(path)
            except WireproofError as error:
                if path in paths or not isinstance(error, NotACassette):
                    yield Refused(str(error))
                continue
            evidence = origin(path, cassette, self._source, self._licence)
            for conversation in conversations(cassette):
                try:
                    drafts = self._drafts(conversation, path, evidence)
                    yield Imported(path, [check_case(self._write(draft)) for draft in drafts])
                except WireproofError as error:
                    yield Refused(f"A conversation in {path} was not imported: {str(error).rstrip('.')}.")

    def _drafts(self, conversation: Conversation, path: Path, evidence: Evidence) -> list[_Draft]:
        """Where the real client's next request is not the agent's, a new scenario starts from that request."""
        if (protocol := conversation.rounds[0].protocol) != self._profile.protocol:
            spoken = f"{self._provider} speaks {self._profile.protocol}"
            raise WireproofError(f"it is {protocol} traffic, and {spoken}. {self._advice(protocol, conversation)}")
        if any(each.response.unrecorded for each in conversation.exchanges):
            raise WireproofError("the recorder left a reply's body out")
        title = path.name.removesuffix(".gz").rpartition(".")[0] or path.name
        stem = re.sub(r"[\W_]+", "-", title.lower())[:_LONGEST_NAME].strip("-") or "imported"
        drafts, waiting = [], parts_of(conversation)
        while waiting:
            part = waiting.pop(0)
            scenario = scenario_of(part.rounds, written_name(title))
            cassette = Cassette(tuple(part.exchanges), _completed(evidence, self._profile, part))
            case = Case(self._provider, self._profile, stem, scenario, scenario.modes[0], self._catalog.cassettes)
            run, departures = replay(case, cassette)
            if not departures:
                drafts.append(_Draft(case, cassette, run))
                continue
            first = min(departures, key=lambda each: each.round or 1)
            if (sound := min(first.round or 1, len(part.rounds)) - 1) < 1:
                raise WireproofError(_departure(first))
            waiting[:0] = part.part(0, sound), part.part(sound)
        return drafts

    def _advice(self, protocol: str, conversation: Conversation) -> str:
        address = host_and_path(conversation.exchanges[0].request.url)
        for name in self._catalog.default_providers:
            if (profile := self._catalog.profile(name)).protocol == protocol and profile.answers_at(*address):
                return f"Import it with --provider {name}"
        return f'Import it under a profile with protocol = "{protocol}"'

    def _write(self, draft: _Draft) -> Case:
        """Under the first free name, unless the same traffic was imported before."""
        stem, traffic = draft.case.name, _fingerprint(draft.cassette)
        names = self._names.setdefault(stem, _Names())
        while traffic not in names.by_traffic:
            names.tried += 1
            case = replace(draft.case, name=stem if names.tried == 1 else f"{stem}-{names.tried}")
            file = self._catalog.project / "scenarios" / f"{case.name}.yaml"
            held = [each for mode in ("stream", "plain") if (each := replace(case, mode=mode).cassette).exists()]
            if not file.exists() and case.name not in self._catalog.scenarios and not held:
                save(case.cassette, draft.cassette)
                write_expected(case.expected, draft.run.records)
                scenario = case.scenario
                written = {"version": scenario.version, **scenario.model_dump(mode="json", exclude_defaults=True)}
                write_atomically(file, dump_yaml(written).encode())
                names.by_traffic[traffic] = case.name
            elif file.exists() and held:
                with suppress(WireproofError):
                    names.by_traffic[_fingerprint(load(held[0]))] = case.name
        return replace(draft.case, name=names.by_traffic[traffic])


def _departure(difference: Difference) -> str:
    values = f" (recorded {canonical(difference.expected)[:200]}, ours {canonical(difference.got)[:200]})"
    return (
        f"the reference agent does not send what the recorded client sent. At {difference.where}, "
        f"{difference.message}{'' if difference.expected is None and difference.got is None else values}"
    )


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
    host, day, note = host_and_path(first.request.url)[0], "", "The recording does not say which host answered."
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


def _fingerprint(cassette: Cassette) -> bytes:
    return b"".join(sha256(side.body).digest() for each in cassette.exchanges for side in (each.request, each.response))
