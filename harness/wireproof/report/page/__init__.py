"""The HTML report: one file that loads nothing else.

The tables are plain HTML. What a cell opens is stored as one line of JSON and built only when asked for, which keeps
a large audit quick. The Content-Security-Policy admits page.css and page.js by their hashes, and nothing more.
"""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from wireproof.report import answers, tables
from wireproof.report.outcomes import GRADES, by_client, by_provider
from wireproof.report.page import audit, clients, gateways, overview, parsers, providers
from wireproof.report.page.elements import Element, Panels, h, to_html
from wireproof.report.plain import INTERRUPTED
from wireproof.suite.result.file import Result


def render(result: Result) -> str:
    panels = Panels()
    named = {case.provider for case in result.clients}
    offered = {
        "Overview": overview.overview(result, panels),
        "Real traffic": providers.real_traffic(result.providers, panels),
        "Scenarios": providers.by_scenario(result.providers, panels),
        "Rules": providers.by_rule(result.providers),
        "Repeats": providers.repeated_runs(result.providers),
        "Clients": clients.summary(result.clients, by_provider(result.providers).keys() | named),
        "Client cases": clients.by_case(result.clients, panels),
        "Gateways": gateways.summary(result.gateways),
        "Gateway faults": gateways.faults(result.gateways, panels),
        **parsers.by_server(result.parsers, panels),
        "Audit": audit.summary(result.audit),
        "Exchanges": audit.exchanges(result.audit, panels),
        "Not read": audit.unread(result.unread),
        "Unreadable": audit.unreadable(result.unreadable),
    }
    sections = {label: section for label, section in offered.items() if section}
    body = h(
        "body",
        _masthead(result),
        _toolbar(result, sections),
        h(
            "main",
            None if result.complete else h("p", INTERRUPTED, class_="callout fail"),
            h("noscript", h("p", "Filters and opening a cell need JavaScript.", class_="callout")),
            *sections.values(),
            h(
                "div",
                h("p", "Nothing matches these filters.", id="nothing", class_="callout", hidden=""),
                role="status",
            ),
        ),
        h("footer", h("dl", *(h("div", h("dt", name), h("dd", meaning)) for name, meaning in GRADES.items()))),
        _dialog(),
    )
    style, script = _asset("page.css"), _asset("page.js")
    policy = (
        f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'; img-src data:; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    return f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>wireproof compatibility report</title>
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<style>{style}</style>
<script type="module">{script}</script>
</head>
{to_html(body).removesuffix("</body>")}
<script type="application/x-ndjson" id="panels">{panels.dump()}</script>
</body>
</html>
"""


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _digest(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()


def _masthead(result: Result) -> Element:
    counts = {
        "provider": len(by_provider(result.providers)),
        "real exchange": answers.real_exchanges(result.providers),
        "scenario": len({case.scenario for case in result.providers if not case.recording}),
        "client": len(by_client(result.clients)),
        "gateway": len({case.gateway for case in result.gateways}),
        "local server": len({case.server for case in result.parsers}),
        "audited exchange": len(result.audit),
    }
    scope = " · ".join(tables.counted(count, noun) for noun, count in counts.items() if count)
    return h(
        "header",
        h("h1", h("strong", "wireproof"), " compatibility report"),
        h("p", scope),
        h("button", "Dark theme", id="theme", type="button", aria_pressed="false"),
    )


def _toolbar(result: Result, sections: dict[str, Element]) -> Element:
    subjects = {*by_provider(result.providers), *(each.host for each in result.audit)}
    subjects |= {name for case in result.clients for name in (case.client, case.provider)}
    subjects |= {case.gateway for case in result.gateways} | {case.server for case in result.parsers}
    links = (h("a", label, href=f"#{section.attributes['id']}") for label, section in sections.items())
    return h(
        "div",
        h("nav", *links, aria_label="Sections"),
        h(
            "form",
            h("input", type="search", name="text", placeholder="Search  ( / )", aria_label="Search"),
            _select("subject", "Provider, client or host", "Everyone", sorted(subjects - {""})),
            _select("grade", "Evidence", "Any evidence", list(GRADES)),
            h("label", h("input", type="checkbox", name="problems"), "Problems only"),
            id="filters",
            role="search",
            autocomplete="off",
        ),
        class_="toolbar",
    )


def _select(name: str, label: str, everything: str, choices: list[str]) -> Element:
    options = (h("option", choice, value=choice) for choice in choices)
    return h("select", h("option", everything, value=""), *options, name=name, aria_label=label)


def _dialog() -> Element:
    actions = h(
        "div",
        h("button", "Copy link", type="button", id="copy-link"),
        h("button", "Close", type="button", id="close"),
        class_="actions",
    )
    return h("dialog", actions, h("article", id="panel", tabindex="-1"), aria_labelledby="panel-title")
