"""Keeps the `seen` line of each deviation true, and names every rule that a profile ought to list or to drop."""

import re
from collections import defaultdict

from wireproof.cassette import load
from wireproof.evidence.real import judged_findings
from wireproof.suite.catalog import bundled
from wireproof.wire import read_exchange


def sightings(cases):
    """For one provider's cases: each exchange's mode and link, and the same by the rules that it breaks."""
    every, by_rule = [], defaultdict(list)
    for case in cases:
        exchanges = load(case.cassette).exchanges
        for reading in case.recording.readings:
            taken = read_exchange(exchanges[reading["exchange"]])
            every.append(("stream" if taken.request.stream else "plain", case.recording.link))
            for finding in judged_findings(case.recording, taken.reply.findings):
                if finding.level != "note":
                    by_rule[finding.rule].append(every[-1])
    return every, by_rule


def with_counts(cases):
    """The profile's text with every count made anew, and what only a maintainer can put right."""
    provider, profile = cases[0].provider, cases[0].profile
    every, unlisted = sightings(cases)
    text = (bundled("providers") / f"{provider}.toml").read_text("utf-8")
    head, *tables = re.split(r"(?m)^(?=\[\[deviations\]\])", text)
    complaints = []
    for place, deviation in enumerate(profile.deviations):
        if deviation.scenario:
            continue
        links = [link for mode, link in unlisted[deviation.rule] if deviation.mode in (None, mode)]
        unlisted[deviation.rule] = [each for each in unlisted[deviation.rule] if deviation.mode not in (None, each[0])]
        if not links:
            complaints.append(f"{provider}: no recording shows {deviation.rule}. Remove that deviation.")
            continue
        total = sum(deviation.mode in (None, mode) for mode, _ in every)
        seen = f'seen = {{ exchanges = {len(links)}, of = {total}, example = "{min(links, key=_preference)}" }}\n'
        tables[place] = re.sub(r"(?m)^(reason = .*\n)(seen = .*\n)?", lambda m, seen=seen: m[1] + seen, tables[place])
    for rule, left in unlisted.items():
        if left:
            streams = sum(mode == "stream" for mode, _ in left)
            counts = f"{len(left)} of {len(every)} exchanges, {streams} of them streams"
            complaints.append(f"{provider}: {rule} is not listed, and occurs in {counts}, such as {left[0][1]}")
    return head + "".join(tables), complaints


def _preference(link):
    """A repository's link opens the file itself."""
    return "github.com" not in link, len(link), link
