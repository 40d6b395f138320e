"""The case that a fetched recording gives: wire rules, our reading against the digest, and its tool flows.

A result holds findings and the kind of each reply, but none of the recording's text, which is not ours to pass on.
Only the differences of a failed case quote it, and `without_text` takes that out too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from wireproof.cassette import load, redact
from wireproof.check.diff import excerpt
from wireproof.evidence import flows
from wireproof.evidence.flows import Step
from wireproof.evidence.index import Recording
from wireproof.evidence.readings import misreadings
from wireproof.model import Evidence, Finding, WireproofError
from wireproof.suite.profile import Profile
from wireproof.suite.result.providers import Aspect, Difference, Mode, ProviderCase, Status
from wireproof.suite.result.public import PublicRecording
from wireproof.suite.result.records import FindingRecord, ReplyRecord, RoundRecord
from wireproof.wire import RULES, read_exchange

GROUP = "real"
# Rules about how bytes were laid out, which a recorder that rewrites bodies can cause or hide.
_BYTE_LEVEL = ("sse-", "byte-order-mark", "leading-blank-lines", "payloads-joined", "eventstream-")


@dataclass(frozen=True)
class RealCase:
    """`earlier` is the file that the recording continues, if that one is fetched too."""

    recording: Recording
    profile: Profile
    cassette: Path
    earlier: Path | None = None

    @property
    def provider(self) -> str:
        return self.recording.provider

    @property
    def name(self) -> str:
        return case_name(self.recording)

    @property
    def mode(self) -> Mode:
        return "stream" if self.recording.stream else "plain"

    @property
    def id(self) -> str:
        return f"{self.provider}/{self.name}/{self.mode}"


def case_name(recording: Recording) -> str:
    return f"{GROUP}/{recording.origin.name}/{recording.name}"


def check_real(case: RealCase, strict: bool = False) -> ProviderCase:
    """`strict` waives nothing."""
    recording = case.recording
    try:
        steps = _steps(case.cassette, recording.sha256)
        if case.earlier:
            steps[-1] = [*_steps(case.earlier, recording.continues).values()][-1]
    except (WireproofError, OSError) as error:
        return _outcome(case, "error", f"{error} Run `wireproof fetch --provider {case.provider}` to mend the cache.")
    places = {reading["exchange"]: number for number, reading in enumerate(recording.readings, 1)}
    verdicts: dict[Aspect, Literal["passed", "known", "failed"]] = dict.fromkeys(
        ("wire", "classification", "tool_calls"), "passed"
    )
    rounds, differences = [], []
    for number, reading in enumerate(recording.readings, 1):
        if (step := steps.get(reading["exchange"])) is None:
            differences.append(Difference(aspect="classification", round=number, message="it is not read as chat"))
            continue
        rounds.append(_without_text(step, tuple(_findings(case, step, strict))))
        verdicts |= {_aspect(each.rule): "known" for each in rounds[-1].findings if each.known}
        differences += _breaches(step, rounds[-1], number)
        differences += misreadings(reading, step.round.reply, number)
    driven = [flow for flow in recording.flows if steps.keys() >= set(flow)]
    for flow in driven:
        verdicts["flow"] = "passed"
        style = case.profile.for_model(steps[flow[0]].round.request.model).requests
        for each in flows.drive([steps[exchange] for exchange in flow], style):
            differences.append(each.model_copy(update={"round": places.get(flow[(each.round or 1) - 1])}))
    verdicts |= {each.aspect: "failed" for each in differences}
    known = dict.fromkeys(finding.known for record in rounds for finding in record.findings if finding.known)
    status: Status = "failed" if differences else "known" if known else "passed"
    reason = f"`wireproof show {case.cassette}` prints the recording." if differences else " ".join(known)
    judged = _outcome(case, status, reason, driven)
    return judged.model_copy(update={"verdicts": verdicts, "differences": tuple(differences), "rounds": tuple(rounds)})


def without_text(case: ProviderCase) -> ProviderCase:
    """What a report may hold of a case: of a public recording's, where it differs, but not the values."""
    if case.recording is None or not case.failed:
        return case
    blank = {"expected": None, "got": None, "excerpt": ""}
    differences = tuple(
        each.model_copy(update=blank | {"message": each.message.partition(": ")[0]}) for each in case.differences
    )
    reason = f"`wireproof check --provider {case.provider} --scenario {case.scenario}` shows the details."
    return case.model_copy(update={"differences": differences, "reason": reason})


def _steps(path: Path, expected_hash: str) -> dict[int, Step]:
    if sha256(path.read_bytes()).hexdigest() != expected_hash:
        raise WireproofError("The cached file has changed since it was fetched.")
    read = ((number, each, read_exchange(each)) for number, each in enumerate(load(path).exchanges))
    return {number: Step(exchange, taken) for number, exchange, taken in read if taken}


def judged_findings(recording: Recording, findings: Sequence[Finding]) -> list[Finding]:
    """No byte-level rule is judged on a recording that is not byte-exact."""
    return [each for each in findings if not (recording.origin.altered and each.rule.startswith(_BYTE_LEVEL))]


def _findings(case: RealCase, step: Step, strict: bool) -> Iterator[FindingRecord]:
    mode = "stream" if step.round.request.stream else "plain"
    deviations = () if strict else case.profile.deviations
    known = {each.rule: each.reason for each in deviations if not each.scenario and each.mode in (None, mode)}
    for each in judged_findings(case.recording, step.round.reply.findings):
        yield FindingRecord(
            rule=each.rule,
            level=each.level,
            message=RULES[each.rule].summary,
            count=each.count,
            known=known.get(each.rule),
        )


def _breaches(step: Step, record: RoundRecord, number: int) -> Iterator[Difference]:
    unknown = {each.rule for each in record.findings if each.level != "note" and not each.known}
    if not unknown:
        return
    (clean,) = redact([step.exchange])
    for each in (read_exchange(clean) or step.round).reply.findings:
        if each.rule in unknown:
            yield Difference(
                aspect=_aspect(each.rule),
                round=number,
                rule=each.rule,
                message=f"{each.message} ({each.level}; see `wireproof rules {each.rule}`)",
                excerpt=excerpt(clean.response.body[each.start : each.end].decode(errors="replace")),
            )


def _aspect(rule: str) -> Aspect:
    return "model" if RULES[rule].subject == "model" else "wire"


def _without_text(step: Step, findings: tuple[FindingRecord, ...]) -> RoundRecord:
    reply = ReplyRecord(kind=step.round.reply.kind, finish=step.round.reply.finish)
    status = step.exchange.response.status
    return RoundRecord(protocol=step.round.protocol, url="", status=status, reply=reply, findings=findings)


def _outcome(case: RealCase, status: Status, reason: str, driven: Sequence[Sequence[int]] = ()) -> ProviderCase:
    recording, origin = case.recording, case.recording.origin
    note = recording.not_driven
    if recording.continues and not case.earlier:
        note = "its first round is in a file that is not fetched"
    facts = PublicRecording(
        link=recording.link,
        credit=origin.credit,
        models=tuple(recording.models),
        exchanges=len(recording.readings),
        features=tuple(recording.features),
        altered=origin.altered,
        flow="driven" if driven else "not driven" if note else "none",
        flow_note=note,
        follow_ups=sum(len(flow) - 1 for flow in driven),
    )
    inexact = f"It is not byte-exact, so no byte-level rule is judged. {origin.altered}" if origin.altered else ""
    evidence = Evidence(
        "imported",
        recording.date,
        recording.host,
        ", ".join(recording.models),
        sources=(recording.link,),
        licence=origin.licence,
        note=f"{recording.note} {inexact}".strip(),
    )
    return ProviderCase(
        provider=case.provider,
        scenario=case.name,
        mode=case.mode,
        title=recording.path.rpartition("/")[2],
        status=status,
        reason=reason,
        evidence=evidence,
        recording=facts,
    )
