"""An SVG badge for one provider. Only captured traffic counts towards its passes."""

import re
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from unicodedata import east_asian_width

from wireproof.model import printable
from wireproof.report.outcomes import Outcome, grade, tally, was_checked
from wireproof.report.standing import standing
from wireproof.suite.result.providers import ProviderCase

_COLOURS = {
    Outcome.FAIL: "#c62828",
    Outcome.ERROR: "#c62828",
    Outcome.MODEL_MISS: "#6f42c1",
    Outcome.KNOWN: "#946200",
    Outcome.DOCUMENTED_KNOWN: "#3b6ea5",
    Outcome.DOCUMENTED: "#3b6ea5",
    Outcome.PASS: "#1a7f37",
    Outcome.NO_EVIDENCE: "#6e7781",
}
_PADDING = 7


def file_name(provider: str) -> str:
    """A name that stays in its folder, and differs for providers that differ."""
    stem = re.sub(r"[^\w.-]|^\.", "_", provider)[:60]
    suffix = "" if stem == provider else "-" + sha256(ascii(provider).encode()).hexdigest()[:8]
    return f"{stem}{suffix}.svg"


def message(cases: Sequence[ProviderCase]) -> str:
    """Such as "40/44 pass, 4 known (stand-in)" or "documented"."""
    checked = list(filter(was_checked, cases))
    measured = [case for case in checked if grade(case.evidence) != "constructed"]
    counts = tally(checked)
    passes = counts.pop(Outcome.PASS, 0)
    documented = counts.pop(Outcome.DOCUMENTED, 0) + counts.pop(Outcome.DOCUMENTED_KNOWN, 0)
    others = [f"{count} {each.lower()}" for each, count in counts.items()]
    if not measured:
        return ", ".join(["documented", *others]) if checked else Outcome.NO_EVIDENCE.value
    grades = ", ".join(sorted({grade(case.evidence) for case in measured}))
    text = f"{', '.join([f'{passes}/{len(measured)} pass', *others])} ({grades})"
    return f"{text}, {documented} documented" if documented else text


def render(provider: str, cases: Sequence[ProviderCase]) -> str:
    label, text = printable(provider), message(cases)
    left, right = _width(label), _width(text)
    title = escape(f"wireproof: {label}: {text}")
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img" aria-label="{title}">
  <title>{title}</title>
  <clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#round)">
    <rect width="{left}" height="20" fill="#444"/>
    <rect x="{left}" width="{right}" height="20" fill="{_COLOURS[standing(cases)]}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    <text x="{_PADDING}" y="14" textLength="{left - 2 * _PADDING}">{escape(label)}</text>
    <text x="{left + _PADDING}" y="14" textLength="{right - 2 * _PADDING}">{escape(text)}</text>
  </g>
</svg>
"""


def _width(text: str) -> int:
    """An estimate, which `textLength` makes true in any font."""
    return 2 * _PADDING + sum(
        11 if c in "mw" or east_asian_width(c) in "WF" else 4 if c in " ,.-/()fijlrt" else 7 for c in text
    )
