"""The client sections: each client's verdict counts, and client by case."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from wireproof.report import curl, tables
from wireproof.report.answers import provider_of
from wireproof.report.outcomes import VERDICTS, by_client, grade, grouped
from wireproof.report.page import traffic
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import (
    VERDICT_TONES,
    absent,
    by_grade,
    chip,
    code,
    copyable,
    evidence_facts,
    grid,
    heading,
    legend,
    row,
    section,
)
from wireproof.suite.result.clients import ClientCase

_REPORT_CHARACTERS = 20_000


def summary(cases: Sequence[ClientCase], providers: Collection[str]) -> Element | None:
    if not cases:
        return None
    rows = [each for name, own in by_client(cases).items() for each in _summary_rows(own, name)]
    for provider, traffic_of_one in grouped(cases, provider_of).items():
        if provider in providers:
            rows += [each for own in by_client(traffic_of_one).values() for each in _summary_rows(own, provider)]
    lead = (
        "A legal reply must be read correctly. A deviant one may be recovered or refused, but never misread in silence."
    )
    columns = ["client", "verdicts", *tables.clients(()).headers[2:]]
    return section("clients", "Clients", lead, grid(columns, rows, "figures"), _key())


def _summary_rows(cases: Sequence[ClientCase], subject: str) -> Iterator[Element]:
    """`subject` is the client, or a provider whose traffic these cases are."""
    for views, own in by_grade(cases):
        ((name, version, *figures),) = tables.clients(own).rows
        first = heading(name, version if subject == name else f"on {subject}", scope="row")
        yield row(first, [[_bar(own)], *([figure] for figure in figures)], subject, views, on_request=subject != name)


def _bar(cases: Sequence[ClientCase]) -> Element:
    """The shares of the verdicts, worst first. The figures beside it say the same."""
    counts = Counter[str](case.verdict for case in cases)
    start, parts = 0, []
    for verdict in filter(counts.__contains__, VERDICTS):
        parts.append(h("rect", x=str(start), width=str(counts[verdict]), height="1", class_=VERDICT_TONES[verdict]))
        start += counts[verdict]
    return h("svg", *parts, viewBox=f"0 0 {start} 1", preserveAspectRatio="none", aria_hidden="true")


def _key() -> Element:
    return legend((chip(_word(verdict), VERDICT_TONES[verdict]), meaning) for verdict, meaning in VERDICTS.items())


def by_case(cases: Sequence[ClientCase], panels: Panels) -> Element | None:
    if not cases:
        return None
    clients = by_client(cases)
    columns = (heading(name, own[0].client_version, scope="col", subject=name) for name, own in clients.items())
    rows = []
    for own in sorted(grouped(cases, lambda case: case.case).values(), key=_worst_first):
        judged, graded = by_client(own), grade(own[0].evidence)
        cells = ([_cell(case, panels) for case in judged.get(name, [])] or [absent("not run")] for name in clients)
        first = heading(own[0].case, f"{_reply(own[0])}, {graded}", scope="row")
        rows.append(row(first, cells, provider_of(own[0]), f"any {graded}"))
    lead = "The cases that most clients get wrong come first. A dot means not run."
    return section("client-cases", "Client by case", lead, grid(["case", *columns], rows, "matrix"), _key())


def _worst_first(cases: Sequence[ClientCase]) -> list[int]:
    return [-sum(case.verdict == verdict for case in cases) for verdict in ("silently-wrong", "crashed", "refused")]


def _reply(case: ClientCase) -> str:
    return "legal reply" if case.legal else "deviant reply"


def _word(verdict: str) -> str:
    return verdict.replace("-", " ")


def _follow_ups(case: ClientCase) -> list[Element]:
    sides = (("The history that it sent", case.follow_up), ("The expected history", case.expected_follow_up))
    return [h("div", h("h3", title), code("\n".join(lines))) for title, lines in sides if case.expected_follow_up]


def _cell(case: ClientCase, panels: Panels) -> Node:
    if case.verdict == "right" and not (case.rounds or case.command):
        return chip("right", "pass")
    address, title = link("client", case.client, case.case), f"{case.client} on {case.case}"
    word = _word(case.verdict)
    tone = "fail" if case.failed or case.known is not None else VERDICT_TONES[case.verdict]
    reported = tables.shortened(case.reported, _REPORT_CHARACTERS)
    panels.add(
        address,
        title,
        h("p", chip(word, tone), f"{case.client_version or case.client}, given a {_reply(case)}", class_="chips"),
        h("p", case.reason, class_=f"callout {tone}") if case.reason else None,
        h("p", h("b", "Known failure: "), case.known) if case.known else None,
        h("div", h("h3", "What the client made of it"), code(reported)) if reported else None,
        *_follow_ups(case),
        h("div", h("h3", "Run the smallest failing case again"), copyable(case.reproduce)) if case.reproduce else None,
        h("div", h("h3", "Serve this case alone"), copyable(case.command)) if case.command else None,
        evidence_facts(case.evidence),
        None
        if case.rounds
        else h("p", "Its traffic is not kept here. ", h("code", "wireproof serve --case"), " gives it."),
        *traffic.rounds(case.rounds, curl.ANY_KEY, panels),
    )
    return chip(word, tone, address, note="" if case.known is None else "known", label=title)
