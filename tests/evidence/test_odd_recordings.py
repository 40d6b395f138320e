"""Whatever a recording's bodies hold, `audit` and `import` give a reading or a refusal, and never a traceback."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from wireproof.cassette import Cassette, load, save
from wireproof.evidence.audit import Auditor
from wireproof.evidence.importing import Importer
from wireproof.evidence.totals import Totals
from wireproof.report import audit_tally, junit, markdown
from wireproof.suite.catalog import Catalog, bundled
from wireproof.suite.result.file import dump_result

ODD = [None, True, -1, 1e400, 2**70, "", " ", "\ud800", "a/b\0\n", [], [[]], [None], ["x"], {}, {"type": None}, "tool"]


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(item)


def spoiled(cassette, seeded):
    """One body has a value replaced, dropped or repeated."""
    exchanges = list(cassette.exchanges)
    place, side = seeded.randrange(len(exchanges)), seeded.choice(["request", "request", "response"])
    message = getattr(exchanges[place], side)
    with suppress(ValueError, IndexError):
        body = json.loads(message.body)
        holder, key = seeded.choice(list(places(body)))
        if (action := seeded.random()) < 0.2:
            del holder[key]
        elif action < 0.4 and isinstance(holder, list):
            holder.append(holder[key])
        else:
            holder[key] = seeded.choice(ODD)
        exchanges[place] = replace(exchanges[place], **{side: replace(message, body=json.dumps(body).encode())})
    return Cassette(tuple(exchanges))


def audit_and_import(path, provider, project):
    catalog, totals = Catalog(project), Totals(keep=True)
    totals.add(path, list(Auditor([], catalog.profile(provider)).read(path.name, path)))
    result = totals.result()
    for text in (audit_tally.render(totals, notes=True), junit.render(result), markdown.render(result)):
        text.encode()
    assert dump_result(result)
    return totals, list(Importer(catalog, provider).run([path]))


@pytest.mark.parametrize("provider", ["openai", "ollama", "ollama-anthropic", "ollama-responses"])
def test_a_spoiled_body_is_read_or_named(provider, tmp_path):
    seeded, sound = random.Random(provider), load(bundled("cassettes") / provider / "parallel-calls.plain.yaml")
    for attempt in range(12):
        save(path := tmp_path / f"{attempt}.yaml", spoiled(sound, seeded))
        totals, outcomes = audit_and_import(path, provider, tmp_path / str(attempt))
        assert totals.exchanges + totals.unread.total() == len(sound.exchanges)
        assert outcomes
