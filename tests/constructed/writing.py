"""Writes the constructed cassettes: the reference agent asks, and a template answers in place of the network."""

import asyncio
import json
from dataclasses import replace

import httpx

from constructed import TEMPLATES
from constructed.template import DATE, KEY
from wireproof.cassette import Cassette, load, save
from wireproof.check.endpoint import Endpoint
from wireproof.check.expected import write_expected
from wireproof.check.runner import run_scenario
from wireproof.model import Evidence
from wireproof.suite.catalog import Catalog, bundled


def transport(respond):
    """An httpx transport over `respond(request body, authorization header) -> Answer`."""

    def handle(request):
        answer = respond(json.loads(request.content), request.headers.get("authorization"))
        return httpx.Response(answer.status, headers=answer.headers, content=answer.body)

    return httpx.MockTransport(handle)


def constructed_cases(provider):
    """The bundled cases that apply, but for those where a real recording has taken the constructed one's place."""
    cases = (case for case in Catalog(cassettes=bundled("cassettes")).cases([provider]) if not case.skip_reason)
    return [case for case in cases if not case.cassette.exists() or load(case.cassette).evidence.grade == "constructed"]


def write(provider, folder):
    """Gives the changes to the expected transcripts, as unified diffs."""
    template = TEMPLATES[provider]

    async def one(case):
        sources, note = template.basis(case.mode, case.scenario.needs)
        endpoint = Endpoint(case.profile.base_url, case.profile.model, KEY)
        evidence = Evidence("constructed", DATE, endpoint.host, endpoint.model, sources=sources, note=note)
        run, case = await run_scenario(case, endpoint, transport(template.respond)), replace(case, folder=folder)
        untimed = tuple(replace(each, response=replace(each.response, chunks=())) for each in run.exchanges)
        save(case.cassette, Cassette(untimed, evidence))
        return write_expected(case.expected, run.records)

    return [change for case in constructed_cases(provider) if (change := asyncio.run(one(case)))]
