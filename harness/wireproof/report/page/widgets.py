"""The pieces that every section and panel is made of.

A tone gives a chip its colour and its symbol, and a word always stands beside them. page.js filters on the
`data-subject` and `data-grade` of rows and column heads, and on the tones inside a row.
"""

from collections.abc import Iterable, Mapping, Sequence

from wireproof.model import Evidence
from wireproof.report.outcomes import GRADES, LEVELS, Outcome, grade
from wireproof.report.page.elements import Element, Node, h
from wireproof.report.tables import Table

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
        word,
        h("small", note) if note else None,
        href=href,
        class_=f"chip {tone}{' constructed' if graded == 'constructed' else ''}",
        aria_label=f"{label}: {word} {note}".rstrip() if label else None,
    )


def absent(why: str) -> Element:
    """An empty cell of a matrix, quiet enough to let the others stand out."""
    return h("small", "·", role="img", aria_label=why, title=why)


def heading(name: Node, *notes: str, scope: str, subject: str | None = None, grades: str | None = None) -> Element:
    smalls = (h("small", note) for note in notes if note)
    return h("th", name, *smalls, scope=scope, data_subject=subject, data_grade=grades)


def row(
    first: Element, cells: Iterable[Sequence[Node]], subject: str | None = None, grades: str | None = None
) -> Element:
    return h("tr", first, *(h("td", *cell) for cell in cells), data_subject=subject, data_grade=grades)


def grid(columns: Iterable[Element | str], rows: Sequence[Element], kind: str = "") -> Element:
    heads = (heading(each, scope="col") if isinstance(each, str) else each for each in columns)
    later = (each._replace(attributes=each.attributes | {"hidden": ""}) for each in rows[PAGE_ROWS:])
    table = h("table", h("thead", h("tr", *heads)), h("tbody", *rows[:PAGE_ROWS], *later), class_=kind or None)
    return h("div", table, class_="scroller")


def plain_grid(table: Table) -> Element:
    """A table whose first column starts with a provider's name."""
    rows = [
        row(heading(name, scope="row"), ([cell] for cell in cells), subject=name.partition("/")[0])
        for name, *cells in table.rows
    ]
    return grid(table.headers, rows)


def section(name: str, title: str, lead: str, table: Element, *after: Element | None) -> Element:
    more = h("button", type="button", class_="more", data_step=str(PAGE_ROWS), hidden="")
    return h("section", h("h2", title), h("p", lead, class_="lead"), table, more, *after, id=name)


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
        stated |= {"Model": evidence.model, "Server": evidence.server, "Host": evidence.host, "Date": evidence.date}
        stated |= {"Note": evidence.note, "Licence": evidence.licence}
        if evidence.sources:
            sources = h("ul", *(h("li", source(each)) for each in evidence.sources))
            stated["Sources"] = h("details", h("summary", f"{len(evidence.sources)} cited"), sources)
    return facts(stated)


def code(*content: Node) -> Element:
    return h("pre", *content, tabindex="0")


def copyable(*text: Node) -> Element:
    return h("div", h("button", "Copy", type="button", class_="copy"), code(*text), class_="copyable")
