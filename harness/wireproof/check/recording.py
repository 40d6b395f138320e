"""A cassette with its transcript, and which of their differences from today's run are wireproof's own doing.

A recording is judged by what it was made with: its scenario, the rules that it broke, the deviations that were
waived, and the options that were sent. What wireproof has changed since is reported and fails nothing. That holds
only for a project's own files, and only while their digest shows that nobody has edited them. Version 1 has no
digest, so there a change is excused only if it is of a kind that an upgrade brings.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

from wireproof import __version__
from wireproof.cassette import Cassette, load
from wireproof.check.runner import CaseRun
from wireproof.model import Options
from wireproof.suite.catalog import Case
from wireproof.suite.files import dump_json, read_model
from wireproof.suite.profile import Deviation
from wireproof.suite.result.providers import Difference
from wireproof.suite.result.records import MessageRecord, ReplyRecord, RoundRecord
from wireproof.suite.transcript import Basis, ExpectedTranscript, Waiver
from wireproof.suite.version1 import is_found_since, version1_basis
from wireproof.wire import RULES, read_request

_REWORDED = "The bundled scenario has changed, so the one that was recorded is checked. Record again for the new one."
_REREAD = "wireproof now reads a reply otherwise than when it was recorded. Accept that with --update, or record again."
_REWRITTEN = "wireproof now writes a request otherwise than when it was recorded. Record again to check the new one."
_FORMERLY_KNOWN = "The bundled profile listed this when the cassette was recorded."
# Rules about what a model left in its text. Each release knows more of that markup.
_MARKUP_RULES = ("call-in-", "markup-", "reasoning-in-text", "control-token-")


def transcript_of(
    case: Case, cassette: Cassette, records: Sequence[RoundRecord], release: str = ""
) -> ExpectedTranscript:
    """Today's reading, with its basis. `release` is the one that wrote the requests, if today's would not."""
    transcript = ExpectedTranscript.of(records)
    rules = sorted({finding.rule for record in records for finding in record.findings if finding.level != "note"})
    bundled = [] if case.owns_deviations else case.deviations
    basis = Basis(
        wireproof=release or __version__,
        digest=_digest(case, cassette, transcript),
        rules=tuple(rules),
        waivers=tuple(
            Waiver(rule=each.rule, scenario=each.scenario) for each in bundled if each.rule in (None, *rules)
        ),
        scenario=case.scenario if case.standard else None,
    )
    return transcript.model_copy(update={"basis": basis})


@dataclass(frozen=True)
class RecordedCase:
    today: Case
    cassette: Cassette
    # None until one has been written.
    transcript: ExpectedTranscript | None

    @classmethod
    def open(cls, case: Case) -> "RecordedCase":
        cassette = load(case.cassette)
        return cls(case, cassette, read_model(ExpectedTranscript, case.expected) if case.expected.exists() else None)

    @cached_property
    def case(self) -> Case:
        """With the scenario that was recorded, and with the deviations that its bundled profile has since dropped."""
        case, basis = self._with_its_scenario, self.basis
        if basis is None or case.owns_deviations:
            return case
        listed = {(each.rule, bool(each.scenario)) for each in case.deviations}
        dropped = tuple(
            Deviation(**each.model_dump(), reason=_FORMERLY_KNOWN)
            for each in basis.waivers
            if (each.rule, bool(each.scenario)) not in listed
        )
        if not dropped or not self._is_protected:
            return case
        return replace(case, profile=case.profile.model_copy(update={"deviations": dropped + case.profile.deviations}))

    @property
    def remarks(self) -> list[str]:
        return [_REWORDED] if self.case.scenario != self.today.scenario else []

    @property
    def is_older(self) -> bool:
        """Another release made it, and it is as that release left it."""
        made_by = self.basis and self.basis.wireproof
        return (self._is_version_1 or made_by != __version__) and self._is_protected

    def may_have_shown(self, deviation: Deviation) -> bool:
        """Whether a deviation that is absent today may have occurred when this was recorded."""
        rules = self.basis.rules if self.basis and self._is_protected else ()
        return self.is_older or (deviation.rule in rules if deviation.rule else bool(rules))

    def excuse(self, run: CaseRun, difference: Difference) -> str:
        """Why `difference` is no fault of this recording's, or "" when it is one."""
        if self.basis is None or not self._is_protected:
            return ""
        if (reread := self._first_reread(run)) and (difference.round or 0) >= reread:
            return _REREAD
        if difference.rule:
            is_new = self._is_version_1 and is_found_since(difference.rule, difference.message)
            if difference.rule in self.basis.rules and not is_new:
                return ""
            return f"The rule {difference.rule} did not fail this when it was recorded. --update applies it."
        if difference.aspect != "flow":
            return ""
        is_sealed = self.is_older and not self._is_version_1
        return _REWRITTEN if is_sealed or self._is_new_option(difference) or self._was_miswritten else ""

    @property
    def _is_version_1(self) -> bool:
        return self.transcript is not None and self.transcript.version == 1

    @cached_property
    def basis(self) -> Basis | None:
        if self._is_version_1:
            return version1_basis(self.today.provider, self.today.profile.protocol, self.today.name)
        return self.transcript.basis if self.transcript else None

    @cached_property
    def _with_its_scenario(self) -> Case:
        scenario = self.basis.scenario if self.basis and self.today.standard else None
        return replace(self.today, scenario=scenario) if scenario and scenario != self.today.scenario else self.today

    @cached_property
    def _is_protected(self) -> bool:
        # Bundled cassettes change with the code, and are there to catch its regressions.
        if self.today.shipped or self.transcript is None or self.basis is None:
            return False
        return self._is_version_1 or self.basis.digest == _digest(
            self._with_its_scenario, self.cassette, self.transcript
        )

    def _first_reread(self, run: CaseRun) -> int | None:
        """The first round whose reply is now read otherwise, if that is a correction. All after it follows from it."""
        if self.transcript is None or not self.is_older:
            return None
        for number, (old, new) in enumerate(zip(self.transcript.rounds, run.records, strict=False), 1):
            if old.reply != new.reply.model_copy(update={"error": None}):
                return number if not self._is_version_1 or self._is_correction(old.reply, new) else None
        return None

    def _is_correction(self, old: ReplyRecord, record: RoundRecord) -> bool:
        """Version 1 gave up on the reply or missed markup in it, or a rule that it lacked now bears on the reply."""
        new, found = record.reply, [finding.rule for finding in record.findings]
        kind_changed = old.kind != new.kind
        if old.finish == "other" and new.finish != "other":
            return True
        # It left out some arguments of the tools that a provider defines.
        declared = {tool.name for tool in self.case.scenario.tools if not tool.built_in}
        pairs = zip(old.tool_calls, new.tool_calls, strict=False)
        if any(a.name == b.name not in declared and b.arguments and not a.arguments for a, b in pairs):
            return True
        if old.kind in ("empty", "error") and kind_changed:
            # A case with such a reply passed only if the reply was waived or expected.
            expected = [reply for turn in self.case.scenario.turns for reply in turn.expect]
            return bool(self.case.deviations) or any(e.error or e.finish or e.kind == "empty" for e in expected)
        if any(rule.startswith(_MARKUP_RULES) for rule in found) and len(new.text) < len(old.text):
            return any(mark in old.text and mark not in new.text for mark in "<[{◁")
        known = self.basis.rules if self.basis else ()
        waived = {each.rule for each in self.case.deviations}
        grave = {rule for rule in found if RULES[rule].level != "note"} - waived
        if new.kind == "error" and kind_changed:
            return not grave & set(known) and (old.finish, old.text) == (new.finish, new.text)
        return False

    def _is_new_option(self, difference: Difference) -> bool:
        """An option that a writer or a bundled profile adds of its own accord, or one that a writer used to drop."""
        if difference.path[:1] != ("options",):
            return False
        name, asked = str(difference.path[1]), [turn.options for turn in self.case.scenario.turns]
        if name == "extra":
            own = [table for table in self.today.own.get("requests", {}).values() if isinstance(table, dict)]
            return not any(difference.path[2] in table for table in (*own, *(options.extra for options in asked)))
        is_stated = any(getattr(options, name) != getattr(Options(), name) for options in asked)
        was_dropped = self._is_version_1 and name in ("reasoning", "json_output")
        # A budget for thinking must fit under the token limit, so a writer may raise that.
        makes_room = name == "max_tokens" and any(options.reasoning for options in asked)
        return difference.got not in (None, False) and (not is_stated or was_dropped or makes_room)

    @cached_property
    def _was_miswritten(self) -> bool:
        """Version 1 made up a turn after a tool's result, sent two calls under one id, and imported no picture."""
        if not (self._is_version_1 and self.transcript and self.transcript.rounds):
            return False
        sent, request = self.transcript.rounds[-1].sent, self.cassette.exchanges[-1].request
        ids = [call.id for message in sent for call in message.tool_calls]
        if MessageRecord(role="assistant", text="(no answer)") in sent or len(set(ids)) < len(ids):
            return True
        recorded = read_request(self.case.profile.protocol, request.url, request.body)
        return self.case.scenario.imported and any(message.media for message in recorded.messages)


def _digest(case: Case, cassette: Cassette, transcript: ExpectedTranscript) -> str:
    rounds = transcript.model_dump(exclude_defaults=True)["rounds"]
    scenario = case.scenario.model_dump(exclude_defaults=True)
    digest = sha256(dump_json([rounds, scenario, case.own.get("requests")]))
    for exchange in cassette.exchanges:
        digest.update(b"%b\0%d\0%b\0" % (exchange.request.body, exchange.response.status, exchange.response.body))
    return f"sha256:{digest.hexdigest()}"
