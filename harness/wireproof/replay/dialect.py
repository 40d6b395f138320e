"""Says a reply as a provider would, by the habits in its profile."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from wireproof.model import Exchange, HttpRequest, HttpResponse, NotCarried, Reply, Request, WireproofError
from wireproof.replay.errors import MADE_UP
from wireproof.suite.catalog import Catalog
from wireproof.suite.profile import Profile
from wireproof.wire import CODECS, RULES, read_exchange
from wireproof.wire.writing import Habit, write_reply
from wireproof.wire.writing.habits import usual_habits

_LEVELS = ("error", "warning", "note")


def habits_of(profile: Profile) -> tuple[Habit, ...]:
    """Those that its everyday deviations imply, those that its `[replies]` table names, and that table's edits."""
    own = profile.replies.edits
    modes = [(each.rule, each.mode) for each in profile.habits if each.scenario is None]
    modes += [(name, None) for name in profile.replies.habits]
    usual = [
        replace(habit, mode=mode or habit.mode)
        for name, habits in usual_habits().items()
        if all(edit.rule != name for edit in own)
        for mode in dict.fromkeys(mode for named, mode in modes if named == name)
        for habit in habits
    ]
    return (*usual, *own)


def _project_catalog() -> Catalog:
    """Every test of a suite asks for it, so it is read again only when the project's profiles have changed."""
    project = Path.cwd()
    files = ((path.name, path.stat()) for path in (project / "providers").glob("*.toml") if path.is_file())
    return _catalog(project, frozenset((name, stat.st_mtime_ns, stat.st_size) for name, stat in files))


@lru_cache(maxsize=1)
def _catalog(project: Path, _state: object) -> Catalog:
    return Catalog(project)


class Imitation:
    """Stands in for `provider`. With none, replies are plain and the rules are those of the protocol's own vendor."""

    def __init__(self, provider: str | None = None, catalog: Catalog | None = None) -> None:
        if not isinstance(provider, str | None):
            raise WireproofError(f'as_provider takes one profile\'s name, such as "spark", and not {provider!r}.')
        self.provider, self._catalog = provider, catalog or _project_catalog()
        self._profiles: dict[str, Profile | None] = {}
        self._habits: dict[str, tuple[Habit, ...]] = {}
        if provider is not None:
            profile = self._catalog.profile(provider)
            self._profiles[profile.protocol] = profile
            imitated = {habit.rule for habit in self.habits(profile.protocol)}
            for each in profile.habits:
                if (
                    each.rule
                    and not each.scenario
                    and each.rule not in imitated
                    and RULES[each.rule].subject != "model"
                ):
                    raise WireproofError(
                        f"wireproof cannot imitate {each.rule}, a deviation of {provider}. Describe it in a "
                        "[[replies.edits]] table with that `rule`, or mark the deviation `occasional = true`."
                    )

    def habits(self, protocol: str) -> tuple[Habit, ...]:
        if protocol not in self._habits:
            profile = self._profile(protocol) if self.provider else None
            self._habits[protocol] = habits_of(profile) if profile else ()
        return self._habits[protocol]

    def rules(self, protocol: str, model: str) -> dict[str, int]:
        profile = self._profile(protocol)
        return dict(profile.for_model(model).requests.rules) if profile else {}

    def say(self, protocol: str, reply: Reply, request: Request, sent: HttpRequest) -> HttpResponse:
        delivery = CODECS[protocol].writer.delivery_for(sent)
        response = write_reply(protocol, reply, request, habits=self.habits(protocol), delivery=delivery)
        return replace(response, headers=(*response.headers, MADE_UP))

    def say_again(self, exchange: Exchange) -> HttpResponse:
        """A recorded answer. One that is no chat reply, or is too broken to have a meaning, stays as it is."""
        if self.provider is None or (said := read_exchange(exchange)) is None:
            return exchange.response
        reply, failure = said.reply, said.reply.error
        if failure and failure.rule != "error-in-200" and failure.status < 400:
            return exchange.response
        if said.request.options.extra.get("n") not in (None, 1):
            raise NotCarried(said.protocol, "several choices in a reply that is said again", "Leave `n` out.")
        if not failure:
            # How a reply ended is its meaning. Which word its provider had for that is not.
            is_normal = reply.finish in (None, "stop", "tool_calls")
            reply = replace(reply, finish=None, raw_finish=None) if is_normal else reply
        return self.say(said.protocol, reply, said.request, exchange.request)

    def note(self, exchanges: Iterable[Exchange]) -> str:
        """The habits that these replies showed, gravest first, each with what to do about it."""
        if self.provider is None:
            return ""
        lines: dict[str, str] = {}
        for said in filter(None, map(read_exchange, exchanges)):
            profile = self._profiles.get(said.protocol)
            reasons = {each.rule: each.reason for each in profile.habits} if profile else {}
            habitual = {habit.rule for habit in self._habits.get(said.protocol, ())}
            for rule in (RULES[each.rule] for each in said.reply.findings if each.rule in habitual):
                lines[rule.id] = f"  {rule.id}: {reasons.get(rule.id, rule.summary)}\n    Hint: {rule.hint}"
        ordered = sorted(lines, key=lambda rule: (_LEVELS.index(RULES[rule].level), list(RULES).index(rule)))
        head = f"wireproof answered as {self.provider}" + (", with these habits:" if lines else ".")
        return "\n".join([head, *(lines[rule] for rule in ordered)])

    def _profile(self, protocol: str) -> Profile | None:
        if protocol not in self._profiles:
            self._profiles[protocol] = self._relative(protocol)
        return self._profiles[protocol]

    def _relative(self, protocol: str) -> Profile | None:
        """A provider with several protocols has a profile for each, such as `openai` and `openai-responses`."""
        family = (self.provider or protocol).partition("-")[0]
        names = [name for name in self._catalog.provider_names if f"{name}-".startswith(f"{family}-")]
        own = self._catalog.profile(self.provider) if self.provider else None
        relatives = [each for each in map(self._catalog.profile, names) if each.protocol == protocol]
        if own and not relatives:
            if protocol.startswith(f"{family}-"):
                return own
            raise WireproofError(
                f"The profile {self.provider} speaks {own.protocol}, and this request is in {protocol}. "
                "Name a provider that speaks your client's protocol."
            )
        return min(relatives, key=lambda each: not (own and each.base_url.startswith(own.base_url)), default=None)
