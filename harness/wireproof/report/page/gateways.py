"""The gateway sections: each route's verdict counts, and each way in which a route changed something."""

from collections.abc import Iterator, Sequence

from wireproof.report import gateways
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import chip, code, grid, heading, legend, row, section
from wireproof.suite.result.gateways import GatewayCase

_TONES = {"faithful": "pass", "unfaithful": "fail", "not-carried": "none", "not-measured": "none"}
# Both ends are wireproof's own, so the traffic is no provider's.
_VIEWS = "any constructed"


def summary(cases: Sequence[GatewayCase]) -> Element | None:
    table, rows = gateways.counts(cases), []
    for (route, *counts), own in zip(table.rows, gateways.by_route(cases).values(), strict=True):
        cells = ([chip(n, tone) if n != "0" else n] for n, tone in zip(counts, _TONES.values(), strict=True))
        rows.append(row(heading(route, scope="row"), cells, subject=own[0].gateway, views=_VIEWS))
    key = legend((chip(word.replace("-", " "), _TONES[word]), told) for word, told in gateways.VERDICTS.items())
    lead = "wireproof played both ends of the gateway, and compared what came out with what went in."
    return section("gateways", "Gateways", lead, grid(table.headers, rows), key) if rows else None


def faults(cases: Sequence[GatewayCase], panels: Panels) -> Element | None:
    rows = []
    for alike in sorted(gateways.by_fault(cases), key=lambda alike: alike[0].route):
        first, change = alike[0], alike[0].alterations[0]
        address = link("gateway", first.route, first.case)
        panels.add(address, f"{first.route}, {first.case}", *_panel(alike))
        cells: list[list[Node]] = [
            [h("code", change.path), h("small", change.message)],
            [chip(first.case, "fail", address, label=first.route)],
            [str(len(alike))],
        ]
        rows.append(row(heading(first.route, scope="row"), cells, subject=first.gateway, views=_VIEWS))
    table = grid(["gateway", "what changed", "example", "cases"], rows)
    lead = "Cases that first went wrong in the same way share a row."
    return section("gateway-faults", "What gateways changed", lead, table) if rows else None


def _panel(alike: Sequence[GatewayCase]) -> Iterator[Node]:
    first = alike[0]
    yield code(gateways.failure(first))
    if (outside := first.outside) and (upstream := first.upstream):
        bodies = {
            "The request that the gateway got": outside.request_body,
            "The request that it sent upstream": upstream.request_body,
            f"The upstream's answer, HTTP {upstream.status}": upstream.response_body,
            f"The gateway's answer, HTTP {outside.status}": outside.response_body,
        }
        yield from (h("div", h("h3", title), code(body)) for title, body in bodies.items())
    if alike[1:]:
        yield h("div", h("h3", "Cases like it"), h("p", ", ".join(case.case for case in alike[1:])))
