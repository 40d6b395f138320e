"""JUnit XML: a suite for each provider, client, model family and audit. It holds no times, which would vary."""

from collections.abc import Iterable
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from wireproof.model import printable
from wireproof.report import clients_text, gateways, parsers, plain, terminal
from wireproof.report.outcomes import by_client, by_provider, grade, grouped, outcome
from wireproof.report.standing import deviations
from wireproof.suite.result.audit import AuditedExchange, UnreadTraffic
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.gateways import GatewayCase
from wireproof.suite.result.parsers import ParserCase
from wireproof.suite.result.providers import ProviderCase


def render(result: Result) -> str:
    """The whole document. Write it as UTF-8."""
    suites = [_suite(name, map(_provider_case, own)) for name, own in by_provider(result.providers).items()]
    suites += [_suite(f"client {name}", map(_client_case, own)) for name, own in by_client(result.clients).items()]
    families = grouped(result.parsers, lambda case: f"{case.server} {case.family}")
    suites += [_suite(name, map(_parser_case, own)) for name, own in families.items()]
    suites += [_suite(name, map(_gateway_case, own)) for name, own in gateways.by_route(result.gateways).items()]
    if result.audit or result.unread:
        suites.append(_suite("audit", [*map(_audited_case, result.audit), *map(_unread_case, result.unread)]))
    problems = [_problem(each.file, each.cause) for each in result.unreadable]
    if result.audit and all(each.round.reply.kind == "error" for each in result.audit):
        problems.append(_problem("audit", "No request got an answer, so the recordings show nothing about a provider."))
    if not result.complete:
        problems.append(_problem("run", plain.INTERRUPTED))
    if problems:
        suites.append(_suite("wireproof", problems))
    root = _counted("testsuites", "wireproof", suites)
    # Jenkins' schema allows this count on a suite only, and no properties on a case.
    del root.attrib["skipped"]
    ElementTree.indent(root)
    document = printable(ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{document}\n'


def _suite(name: str, cases: Iterable[Element]) -> Element:
    return _counted("testsuite", name, cases)


def _counted(tag: str, name: str, children: Iterable[Element]) -> Element:
    element = Element(tag, name=name)
    element.extend(list(children))
    counts = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    element.attrib.update({count: str(len(list(element.iter(child)))) for count, child in counts.items()})
    return element


def _provider_case(case: ProviderCase) -> Element:
    element = Element("testcase", classname=case.provider, name=case.id)
    if case.status in ("skipped", "missing"):
        SubElement(element, "skipped", message=f"{outcome(case)}: {case.reason}")
        return element
    if case.failed:
        message = case.differences[0].message if case.differences else case.reason
        tag = "failure" if case.status == "failed" else "error"
        SubElement(element, tag, message=message, type=outcome(case).value).text = terminal.failure(case)
    known = [f"known deviation {each.name}: {each.reason}" for each in deviations([case]) if each.known]
    facts = [f"outcome: {outcome(case).value}", f"evidence: {grade(case.evidence)}", *known]
    SubElement(element, "system-out").text = "\n".join(facts)
    return element


def _client_case(case: ClientCase) -> Element:
    element = Element("testcase", classname=case.client, name=case.case)
    if case.failed:
        SubElement(element, "failure", message=case.reason, type=case.verdict).text = clients_text.failure(case)
    elif case.known is not None:
        SubElement(element, "skipped", message=f"known failure: {case.known}")
    elif case.verdict == "unobserved":
        SubElement(element, "skipped", message=f"unobserved: {case.reason}")
    SubElement(element, "system-out").text = f"verdict: {case.verdict}"
    return element


def _parser_case(case: ParserCase) -> Element:
    element = Element("testcase", classname=f"{case.server} {case.family}", name=case.case)
    verdict = parsers.verdict(case)
    if case.failed:
        SubElement(element, "failure", message=parsers.reason(case), type=verdict).text = terminal.parser_failure(case)
    elif not case.measured:
        SubElement(element, "skipped", message=f"not measured: {parsers.reason(case)}")
    SubElement(element, "system-out").text = f"verdict: {verdict}\nevidence: {grade(case.evidence)}"
    return element


def _gateway_case(case: GatewayCase) -> Element:
    element = Element("testcase", classname=case.route, name=case.case)
    if case.failed:
        SubElement(element, "failure", message=case.alterations[0].message).text = gateways.failure(case)
    elif case.verdict != "faithful":
        SubElement(element, "skipped", message=f"{case.verdict}: {case.reason}")
    return element


def _audited_case(audited: AuditedExchange) -> Element:
    """It fails on an error-level finding, as the audit does. A refused request is no pass either."""
    element = Element("testcase", classname=audited.host, name=f"{audited.file} #{audited.exchange}")
    findings = audited.round.findings
    told = "\n".join(f"{each.level} {each.rule}: {each.message}" for each in findings)
    if errors := [each.rule for each in findings if each.level == "error"]:
        SubElement(element, "failure", message=", ".join(errors)).text = told
        return element
    if audited.round.reply.kind == "error":
        SubElement(element, "skipped", message=f"HTTP {audited.round.status}: {audited.round.reply.error}")
    if told:
        SubElement(element, "system-out").text = told
    return element


def _unread_case(traffic: UnreadTraffic) -> Element:
    element = Element("testcase", classname=traffic.host, name=traffic.path)
    SubElement(element, "skipped", message=f"not read ({traffic.exchanges}): {traffic.cause}")
    return element


def _problem(name: str, message: str) -> Element:
    element = Element("testcase", classname="wireproof", name=name)
    SubElement(element, "error", message=message)
    return element
