"""Writes the constructed cassettes: the reference agent asks, and a template answers in place of the network."""

import asyncio
import json
from dataclasses import replace

import httpx

from constructed import TEMPLATES
from constructed.template import KEY
from wireproof.cassette import Cassette, load, save
from wireproof.check.capabilities import beyond_protocol
from wireproof.check.endpoint import Endpoint
from wireproof.check.expected import write_transcript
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
    cases = Catalog(cassettes=bundled("cassettes")).cases([provider])
    cases = [case for case in cases if not case.skip_reason and not beyond_protocol(case)]
    return [case for case in cases if not case.cassette.exists() or load(case.cassette).evidence.grade == "constructed"]


def write(provider, folder):
    """Gives the changes to the expected transcripts, as unified diffs."""
    template = TEMPLATES[provider]

    async def one(case):
        sources, note = template.basis(case.mode, case.scenario.needs)
        endpoint = Endpoint(case.profile.base_url, case.profile.model, KEY)
        # No host, model or date: none answered.
        evidence = Evidence("constructed", sources=sources, note=note)
        run, case = await run_scenario(case, endpoint, transport(template.respond)), replace(case, folder=folder)
        untimed = tuple(replace(each, response=replace(each.response, chunks=())) for each in run.exchanges)
        save(case.cassette, Cassette(untimed, evidence))
        return write_transcript(case, run)

    return [change for case in constructed_cases(provider) if (change := asyncio.run(one(case)))]
