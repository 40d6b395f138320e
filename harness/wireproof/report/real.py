"""How much real traffic stands behind some cases: what their public recordings hold, and how much of it was driven."""

from collections import Counter
from collections.abc import Sequence

from wireproof.report.tables import counted
from wireproof.suite.result.providers import ProviderCase

FEATURES = {
    "any": "all recordings",
    "tool-call": "tool calls",
    "parallel": "parallel calls",
    "multi-round": "several rounds",
    "reasoning": "reasoning",
    "image": "images",
    "document": "documents",
    "length": "token limit",
    "http-error": "errors",
}


def by_feature(cases: Sequence[ProviderCase]) -> dict[str, list[ProviderCase]]:
    """For each feature's name, the cases whose public recording holds it."""
    return {
        name: [case for case in cases if case.recording and feature in ("any", *case.recording.features)]
        for feature, name in FEATURES.items()
    }


def real_evidence(cases: Sequence[ProviderCase]) -> list[str]:
    """A few short lines, or none when no case comes from a public recording."""
    facts = [case.recording for case in cases if case.recording]
    if not facts:
        return []
    models = counted(len({model for each in facts for model in each.models}), "model")
    exchanges = counted(sum(each.exchanges for each in facts), "real exchange")
    stated = {case.evidence.date for case in cases if case.recording and case.evidence}
    dates = sorted(stated - {""})
    span = " to ".join(dict.fromkeys(dates[:1] + dates[-1:])) + (" where known" if dates and "" in stated else "")
    lines = [f"{counted(len(facts), 'public recording')}: {exchanges} of {models}{span and f', dated {span}'}"]
    if altered := sum(bool(each.altered) for each in facts):
        lines.append(f"not byte-exact, so no byte-level rule is judged on them: {altered}")
    if flows := [each for each in facts if each.flow != "none"]:
        driven, follow_ups = sum(each.flow == "driven" for each in flows), sum(each.follow_ups for each in flows)
        lines.append(f"tool flows driven: {driven} of {len(flows)}, with {counted(follow_ups, 'follow-up')} compared")
    whys = Counter((each.flow == "driven", each.flow_note) for each in flows if each.flow_note)
    lines += [f"{'partly' if partly else 'not'} driven ({count}): {why}" for (partly, why), count in whys.most_common()]
    return lines
