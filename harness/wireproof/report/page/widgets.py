"""The pieces that every section and panel is made of.

A tone gives a chip its colour and its symbol, and a word always stands beside them. page.js filters on the
`data-subject` of rows and column heads, the `data-grade` of a matrix's chips, and the tones inside a row. A row's
`data-views` lists the settings of the Evidence filter under which it shows, so a summary has a row for each setting.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from wireproof.model import Evidence
from wireproof.report.outcomes import GRADES, LEVELS, Outcome, grade, grouped
from wireproof.report.page.elements import Element, Node, h
from wireproof.report.tables import Table
from wireproof.suite.result.audit import AuditedExchange
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.providers import ProviderCase

Graded = TypeVar("Graded", bound=ProviderCase | ClientCase | AuditedExchange)
TONES = {
    Outcome.FAIL: "fail",
    Outcome.ERROR: "fail",
    Outcome.MODEL_MISS: "model",
    Outcome.KNOWN: "warn",
    Outcome.DOCUMENTED_KNOWN: "warn",
    Outcome.DOCUMENTED: "documented",
    Outcome.PASS: "pass",
    Outcome.SKIPPED: "none",
    Outcome.NO_EVIDENCE: "none",
}
LEVEL_TONES = {"error": "fail", "scenario": "warn", "warning": "warn", "note": "note"}
VERDICT_TONES = {"silently-wrong": "fail", "crashed": "warn", "refused": "note", "unobserved": "none", "right": "pass"}
# Rows past this start hidden, so that the browser never lays out thousands. page.js shows more on request.
PAGE_ROWS = 100


def chip(
    word: str, tone: str, href: str | None = None, *, note: str = "", graded: str = "", label: str = ""
) -> Element:
    """`graded` is the grade of the evidence behind it, and `label` names its cell for a screen reader."""
    return h(
        "a" if href else "span",
        f"{word} " if note else word,
        h("small", note) if note else None,
        href=href,
        class_=f"chip {tone}{' constructed' if graded == 'constructed' else ''}",
        data_grade=graded or None,
        aria_label=f"{label}: {word} {note}".rstrip() if label and href else None,
    )


def absent(why: str) -> Element:
    """An empty cell of a matrix, quiet enough to let the others stand out."""
    return h("small", "·", role="img", aria_label=why, title=why)


def by_grade(items: Sequence[Graded]) -> list[tuple[str, Sequence[Graded]]]:
    """What a summary's rows count, each with its views: all the items, and those of each grade."""
    parts: dict[str, list[Graded]] = grouped(items, lambda item: grade(item.evidence))
    return [(f"any {name}", items) for name in parts] if len(parts) == 1 else [("any", items), *parts.items()]


def heading(name: Node, *notes: str, scope: str, subject: str | None = None) -> Element:
    return h("th", name, *(h("small", note) for note in notes if note), scope=scope, data_subject=subject)


def row(
    first: Element,
    cells: Iterable[Sequence[Node]],
    subject: str | None = None,
    views: str | None = None,
    *,
    on_request: bool = False,
) -> Element:
    """A row that is `on_request` shows only once its subject is chosen."""
    hidden = on_request or (views is not None and "any" not in views.split())
    flags = {"data_on_request": "" if on_request else None, "hidden": "" if hidden else None}
    return h("tr", first, *(h("td", *cell) for cell in cells), data_subject=subject, data_views=views, **flags)


def grid(columns: Iterable[Element | str], rows: Sequence[Element], kind: str = "") -> Element:
    heads = (heading(each, scope="col") if isinstance(each, str) else each for each in columns)
    for later in [each for each in rows if "hidden" not in each.attributes][PAGE_ROWS:]:
        later.attributes["hidden"] = ""
    return h("table", h("thead", h("tr", *heads)), h("tbody", *rows), class_=kind or None)


def plain_grid(table: Table, graded: str) -> Element:
    """A table whose first column starts with a provider's name."""
    rows = [
        row(heading(name, scope="row"), ([cell] for cell in cells), name.partition("/")[0], f"any {graded}")
        for name, *cells in table.rows
    ]
    return grid(table.headers, rows)


def section(name: str, title: str, lead: str, table: Element, *after: Element | None) -> Element:
    return h(
        "section",
        h("h2", title),
        h("p", lead, class_="lead"),
        h("a", "Skip this table", href=f"#after-{name}", class_="skip"),
        h("div", table, class_="scroller", role="group", aria_label=title, tabindex="0"),
        h("div", h("button", "Show more", type="button", class_="more", hidden=""), id=f"after-{name}", tabindex="-1"),
        *after,
        id=name,
        data_step=str(PAGE_ROWS),
    )


def legend(entries: Iterable[tuple[Element, str]]) -> Element:
    return h("dl", *(h("div", h("dt", key), h("dd", meaning)) for key, meaning in entries), class_="legend")


def level_legend() -> Element:
    return legend((chip(level, LEVEL_TONES[level]), meaning) for level, meaning in LEVELS.items())


def facts(entries: Mapping[str, Node | None]) -> Element:
    pairs = (part for name, value in entries.items() if value for part in (h("dt", name), h("dd", value)))
    return h("dl", *pairs, class_="facts")


def source(address: str) -> Node:
    """A link only for a web address, since a cassette can name anything as its source."""
    return h("a", address, href=address) if address.startswith(("https://", "http://")) else address


def evidence_facts(evidence: Evidence | None) -> Element:
    stated: dict[str, Node | None] = {"Evidence": h("span", h("b", grade(evidence)), f", {GRADES[grade(evidence)]}")}
    if evidence:
        if evidence.grade != "constructed":
            stated |= {"Model": evidence.model, "Server": evidence.server, "Host": evidence.host, "Date": evidence.date}
        stated |= {"Note": evidence.note, "Licence": evidence.licence}
        if evidence.sources:
            sources = h("ul", *(h("li", source(each)) for each in evidence.sources))
            stated["Sources"] = (
                h("details", h("summary", f"{len(evidence.sources)} cited"), sources)
                if evidence.sources[1:]
                else sources
            )
    return facts(stated)


def code(*content: Node) -> Element:
    return h("pre", *content, tabindex="0")


def copyable(*text: Node) -> Element:
    return h("div", h("button", "Copy", type="button", class_="copy"), code(*text), class_="copyable")
