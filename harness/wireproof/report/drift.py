"""A comparison of two results, for the terminal and as Markdown for a job summary."""

from collections.abc import Sequence

from wireproof.report import markdown, plain
from wireproof.report.changes import Change, Comparison, Observation
from wireproof.report.outcomes import by_client, grouped, with_evidence
from wireproof.report.standing import provenance
from wireproof.report.tables import Table, counted, shortened
from wireproof.suite.result.file import Result

_NAMED = 12


def for_terminal(old: Result, new: Result, comparison: Comparison) -> str:
    blocks = (f"{title}\n{plain.table(table)}" for title, table in _tables(old, new, comparison) if table.rows)
    return plain.paragraphs(*blocks, _headline(comparison), _warning(new))


def as_markdown(old: Result, new: Result, comparison: Comparison) -> str:
    blocks = (markdown.section(title, markdown.table(table)) for title, table in _tables(old, new, comparison))
    return plain.paragraphs("# wireproof diff", f"**{_headline(comparison)}**", _warning(new), *blocks)


def _headline(comparison: Comparison) -> str:
    fixes = len(comparison.going("fix"))
    came = sum(len(change.came) for change in comparison.changes)
    went = sum(len(change.went) for change in comparison.changes)
    return (
        f"{counted(comparison.compared, 'case')} compared: "
        f"{counted(len(comparison.going('regression')), 'regression')}, {fixes} fixed, "
        f"{counted(came, 'finding')} came, {went} went."
    )


def _warning(new: Result) -> str:
    return "" if new.complete else "The new run was interrupted, so regressions may be missing."


def _tables(old: Result, new: Result, comparison: Comparison) -> list[tuple[str, Table]]:
    one_sided = [*_one_sided("old", comparison.only_old), *_one_sided("new", comparison.only_new)]
    return [
        (
            "Compared",
            Table(["side", "name", "evidence", "model", "version", "date"], _side("old", old) + _side("new", new)),
        ),
        ("Regressions", _changes(comparison.going("regression"))),
        ("Fixes", _changes(comparison.going("fix"))),
        ("Findings that came or went", _findings(comparison.changes)),
        ("Other changes", _changes([each for each in comparison.going("other") if each.old.word != each.new.word])),
        ("Not compared", Table(["checked only in", "outcome", "cases"], one_sided)),
    ]


def _side(side: str, result: Result) -> list[list[str]]:
    sources = {name: provenance(own) for name, own in with_evidence(result.providers).items()}
    rows = [[side, name, each.grade, each.model, each.server, each.date] for name, each in sources.items()]
    return rows + [[side, name, "", "", own[0].client_version, ""] for name, own in by_client(result.clients).items()]


def _changes(changes: Sequence[Change]) -> Table:
    rows = []
    for change in changes:
        way, findings, told = (
            ("went", change.went, change.old) if change.direction == "fix" else ("came", change.came, change.new)
        )
        rules = ", ".join(f"{each.rule} {way}" for each in findings if each.level != "note")
        rows.append([change.new.name, change.old.word, change.new.word, shortened(rules or told.why, 200)])
    return Table(["case", "old", "new", "what"], rows)


def _findings(changes: Sequence[Change]) -> Table:
    met = [
        (way, finding.rule, finding.level, change.new.name)
        for change in changes
        for way, findings in (("came", change.came), ("went", change.went))
        for finding in findings
    ]
    groups = sorted(grouped(met, lambda each: each[:3]).items())
    return Table(
        ["change", "rule", "level", "cases"], [[*key, _some([each[3] for each in own])] for key, own in groups]
    )


def _one_sided(side: str, observations: Sequence[Observation]) -> list[list[str]]:
    groups = grouped(observations, lambda each: each.word)
    return [[side, word, _some([each.name for each in own])] for word, own in groups.items()]


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else "")
