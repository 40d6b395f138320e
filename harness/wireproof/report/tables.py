"""The tables that several formats share, as unescaped text. Each format escapes and lays them out."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wireproof.report.outcomes import (
    GRAVITY,
    Outcome,
    by_client,
    by_provider,
    graded_outcome,
    grouped,
    tally,
    with_evidence,
)
from wireproof.report.standing import SeenDeviation, deviations, provenance
from wireproof.report.statistics import pass_hat_k, wilson_interval
from wireproof.suite.result.audit import AuditedExchange
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.providers import Difference, ProviderCase, Repeats

# pass^k at k = runs is only ever 0 or 1, so k stays small.
_STREAK = 3


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text) - limit:,} more characters)"


def values(difference: Difference) -> tuple[str, str] | None:
    """Expected and got as JSON, so that 1, true and "1" look different. None when it compares no values."""
    if difference.expected is None and difference.got is None:
        return None
    return json.dumps(difference.expected, ensure_ascii=False), json.dumps(difference.got, ensure_ascii=False)


def totals(cases: Sequence[ProviderCase]) -> str:
    """Such as "2 FAIL, 40 pass"."""
    return ", ".join(f"{count} {each}" for each, count in tally(cases).items())


def providers(cases: Sequence[ProviderCase]) -> Table:
    rows = []
    for name, own in with_evidence(cases).items():
        source = provenance(own)
        rows.append([name, totals(own), source.grade, source.host, source.model, source.server, source.date])
    return Table(["provider", "cases", "evidence", "host", "model", "server", "date"], rows)


def providers_without_evidence(cases: Sequence[ProviderCase]) -> list[str]:
    """Where every case was skipped, recording would not help."""
    return sorted({case.provider for case in cases if case.status == "missing"} - with_evidence(cases).keys())


def scenarios(cases: Sequence[ProviderCase]) -> Table:
    """Scenario by provider. A cell names the modes only where they differ."""
    names = list(with_evidence(cases))
    cells = grouped((case for case in cases if case.provider in names), lambda case: (case.scenario, case.provider))
    rows = [
        [scenario, *(_modes(cells.get((scenario, name), [])) for name in names)]
        for scenario in dict.fromkeys(scenario for scenario, _ in cells)
    ]
    return Table(["scenario", *names], rows)


def _modes(cases: Sequence[ProviderCase]) -> str:
    outcomes = {case.mode: graded_outcome(case) for case in cases}
    if len(set(outcomes.values())) > 1:
        return ", ".join(f"{mode}: {each}" for mode, each in outcomes.items())
    return next(iter(outcomes.values()), Outcome.NO_EVIDENCE.value)


def provider_deviations(cases: Sequence[ProviderCase]) -> Table:
    rows = [
        [name, each.name, each.level, _listing(each), str(len(each.cases)), each.reason]
        for name, own in by_provider(cases).items()
        for each in deviations(own)
    ]
    return Table(["provider", "rule or scenario", "level", "status", "cases", "what happens"], rows)


def _listing(deviation: SeenDeviation) -> str:
    return "known" if deviation.known else "legal" if deviation.level == "note" else "not in the profile"


def skips(cases: Sequence[ProviderCase]) -> Table:
    unproven = providers_without_evidence(cases)
    skipped = (case for case in cases if case.status == "skipped" and case.provider not in unproven)
    rows = [
        [provider, ", ".join(dict.fromkeys(case.scenario for case in own)), reason]
        for (provider, reason), own in grouped(skipped, lambda case: (case.provider, case.reason)).items()
    ]
    return Table(["provider", "skipped", "reason"], rows)


def repeats(cases: Sequence[ProviderCase]) -> Table:
    """A row for each case that ran live, and token totals under them."""
    measured = {_repeated_name(case): case.repeats for case in cases if case.repeats and case.repeats.runs}
    k = min([_STREAK, *(counts.runs for counts in measured.values())])
    rows = [[name, *_estimates(counts, k)] for name, counts in measured.items()]
    if rows:
        tokens_in = sum(counts.input_tokens for counts in measured.values())
        tokens_out = sum(counts.output_tokens for counts in measured.values())
        rows.append(["total", *[""] * 6, f"{tokens_in:,} / {tokens_out:,}"])
    rates = ["pass rate", "95% interval", f"pass^{k}", "tool trigger", "schema accuracy"]
    return Table(["case", *rates, "first token (median)", "tokens in / out"], rows)


def _repeated_name(case: ProviderCase) -> str:
    """A run with a waived fault counts as passed, which the rate alone would hide."""
    return f"{case.id} (known)" if case.status == "known" else case.id


def _estimates(counts: Repeats, k: int) -> list[str]:
    low, high = wilson_interval(counts.passes, counts.runs)
    waits = sorted(counts.first_token_ms)
    middle = len(waits) // 2
    return [
        _rate(counts.passes, counts.runs),
        f"{low:.0%} to {high:.0%}",
        f"{pass_hat_k(counts.passes, counts.runs, k):.0%}",
        _rate(counts.calls_triggered, counts.calls_expected),
        _rate(counts.calls_valid, counts.calls_made),
        f"{(waits[middle] + waits[~middle]) // 2} ms" if waits else "-",
        f"{counts.input_tokens:,} / {counts.output_tokens:,}",
    ]


def _rate(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part}/{whole})" if whole else "-"


def clients(cases: Sequence[ClientCase]) -> Table:
    """Verdict counts. Refusing a deviant reply is acceptable and refusing a legal one is not, so they count apart."""
    rows = []
    for name, own in by_client(cases).items():
        counts = Counter(case.verdict for case in own)
        misread = sum(case.legal and case.verdict not in ("right", "unobserved") for case in own)
        recovered = sum(not case.legal and case.verdict == "right" for case in own)
        verdicts = (counts["right"], recovered, counts["refused"], counts["crashed"], counts["silently-wrong"])
        figures = (len(own), *verdicts, counts["unobserved"], misread)
        rows.append([name, own[0].client_version, *map(str, figures)])
    headers = ["client", "version", "cases", "right", "(recovered)", "refused", "crashed", "silently wrong"]
    return Table([*headers, "unobserved", "legal misread"], rows)


def rules_met(exchanges: Sequence[AuditedExchange]) -> list[tuple[str, str, int]]:
    """Each rule with its level and the number of exchanges that met it, the gravest first."""
    met = Counter(key for each in exchanges for key in {(GRAVITY.index(f.level), f.rule) for f in each.round.findings})
    return [(rule, GRAVITY[level], count) for (level, rule), count in sorted(met.items())]


def audit(exchanges: Sequence[AuditedExchange]) -> Table:
    """For each host and model, how many exchanges failed and how many met each rule. The most harmful come first."""
    ranked = []
    for (host, model), own in grouped(exchanges, lambda each: (each.host, each.model)).items():
        met = rules_met(own)
        statuses = Counter(each.round.status for each in own if each.round.reply.kind == "error")
        failed = ", ".join(f"HTTP {status} ({count:,})" for status, count in sorted(statuses.items()))
        rules = ", ".join(f"{rule} ({level}, {count:,})" for rule, level, count in met)
        harm = [-sum(count for _, level, count in met if level == grave) for grave in ("error", "warning")]
        row = [host or "not recorded", model, f"{len(own):,}", failed or "none", rules or "none"]
        ranked.append(([*harm, -statuses.total()], row))
    return Table(["host", "model", "exchanges", "failed replies", "findings"], [row for _, row in sorted(ranked)])
