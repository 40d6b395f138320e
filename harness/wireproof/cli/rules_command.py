"""Prints the rule catalogue, or explains one rule.

examples:
  wireproof rules
  wireproof rules finish-reason-missing
"""

import argparse

from wireproof.model import WireproofError, suggest
from wireproof.wire import RULES

_PAGE_HEAD = """# Rules

`wireproof rules --markdown` writes this page. Each rule links to its source: the definition that a reply is held to,
or the report of a provider that enforces it.

| Level | Meaning |
|---|---|
| `error` | Data is lost or misplaced. |
| `warning` | It breaks the protocol, but has one meaning. |
| `note` | It is legal, yet known to trip clients. |
"""
_SECTIONS = {"provider": "What providers send", "model": "What models write", "client": "What clients send"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="the rule to explain")
    parser.add_argument("--markdown", action="store_true", help="print the whole catalogue as a Markdown page")


def run(args: argparse.Namespace) -> int:
    if args.markdown:
        print(_page())
    elif args.id is None:
        width = max(map(len, RULES))
        print("\n".join(f"{rule.id:{width}}  {rule.level:7}  {rule.summary}" for rule in RULES.values()))
    elif rule := RULES.get(args.id):
        print(f"{rule.id} ({rule.level})\n{rule.summary}\n\nHint: {rule.hint}\nSource: {rule.source}")
    else:
        raise WireproofError(f"There is no rule {args.id!r}. {suggest(args.id, RULES)}")
    return 0


def _page() -> str:
    lines = [_PAGE_HEAD.rstrip()]
    for subject, title in _SECTIONS.items():
        lines += ["", f"## {title}", "", "| Rule | Level | What happened | What to do |", "|---|---|---|---|"]
        lines += [
            f"| [`{rule.id}`]({rule.source}) | {rule.level} | {rule.summary} | {rule.hint} |"
            for rule in RULES.values()
            if rule.subject == subject
        ]
    return "\n".join(lines)
