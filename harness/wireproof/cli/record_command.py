"""Record a provider's cassettes and expected transcripts from its endpoint, into ./cassettes.

Secrets are removed. A case that fails keeps its old cassette. The profile's key goes only to the profile's host,
unless --api-key-env names it.

examples:
  SPARK_API_PASSWORD=... wireproof record --provider spark
  wireproof record --provider ollama --model qwen3:4b --scenario one-call
  wireproof record --provider vllm --base-url http://gpu-box:8000/v1 --model M --api-key-env MY_KEY

exit status: 0 all were recorded, 1 some were not, 2 it could not run
"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wireproof.model import Evidence, WireproofError, printable

if TYPE_CHECKING:
    from wireproof.suite.catalog import Case
    from wireproof.suite.endpoint import Endpoint


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--provider", required=True, metavar="P")
    parser.add_argument("--base-url", metavar="URL", help="default: the profile's")
    parser.add_argument("--model", metavar="M", help="default: the profile's")
    parser.add_argument("--api-key-env", metavar="VAR", help="the variable that holds the key for this host")
    parser.add_argument("--scenario", action="append", default=[], metavar="S", help="repeatable; default: all")
    parser.add_argument("--cassettes", type=Path, metavar="DIR", help="default: ./cassettes")
    evidence = parser.add_argument_group("what the cassettes say of themselves")
    evidence.add_argument("--stand-in", action="store_true", help="the server is real, but its weights are scripted")
    evidence.add_argument("--server", default="", metavar="TEXT", help="its name and version; default: ask it")
    evidence.add_argument("--note", default="", metavar="TEXT")


def run(args: argparse.Namespace) -> int:
    import asyncio
    from dataclasses import replace

    from wireproof.report import terminal
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.check import check_case
    from wireproof.suite.endpoint import endpoint_for

    catalog = Catalog(cassettes=args.cassettes)
    selected = catalog.cases([args.provider], args.scenario)
    cases = [case for case in selected if not case.skip_reason and (args.scenario or not case.scenario.imported)]
    if not cases:
        raise WireproofError(f"There is nothing to record for {args.provider}. {selected[0].skip_reason}")
    endpoint = endpoint_for(cases[0].profile, args.base_url, args.model, args.api_key_env)
    if cases[0].profile.api_key_env and not endpoint.api_key:
        _say(f"No key is sent, because {endpoint.host} is not the profile's host. To send one, use --api-key-env.")
    requests = sum(len(turn.expect) for case in cases for turn in case.scenario.turns)
    _say(f"Recording {len(cases)} cases from {endpoint.host} with {endpoint.model}: about {requests} requests.")
    evidence = Evidence("stand-in" if args.stand_in else "recorded", server=args.server, note=args.note)
    recorded = asyncio.run(_record([replace(case, folder=catalog.cassettes) for case in cases], endpoint, evidence))

    judged = [check_case(case) for case in recorded]
    failures = [terminal.failure(case) for case in judged if case.status in ("failed", "error")]
    ending = f"Recorded {len(recorded)} of {len(cases)} cases in {printable(str(catalog.cassettes / args.provider))}."
    print(terminal.paragraphs(*failures, terminal.summary(judged), ending))
    return 0 if len(recorded) == len(cases) else 1 if recorded else 2


async def _record(cases: list["Case"], endpoint: "Endpoint", evidence: Evidence) -> list["Case"]:
    from dataclasses import replace

    from wireproof.suite.endpoint import Network
    from wireproof.suite.record import NotRecorded, record_case, server_version

    recorded: list[Case] = []
    # A wrong key or address would pass for the refusal that these expect, so they wait until another case is through.
    cases = sorted(cases, key=lambda case: case.scenario.expects_an_error)
    async with Network() as network:
        server = evidence.server or await server_version(cases[0].profile, endpoint, network)
        for number, case in enumerate(cases, 1):
            progress, replaces = f"[{number}/{len(cases)}] {case.id}", case.expected.exists()
            if case.scenario.expects_an_error and not recorded and not cases[0].scenario.expects_an_error:
                break
            try:
                change = await record_case(case, endpoint, case.folder, replace(evidence, server=server), network)
            except NotRecorded as error:
                if error.hopeless and not recorded:
                    raise WireproofError(f"{error}\nNothing was recorded, and no cassette was changed.") from None
                _say(f"{progress} was not recorded, and any old cassette is kept. {error}")
                if error.hopeless:
                    break
            else:
                recorded.append(case)
                _say(f"{progress} recorded")
                if change and replaces:
                    print(printable(change), end="\n\n")
    return recorded


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
