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
from pathlib import Path

from wireproof.cli import endpoint_options
from wireproof.cli.endpoint_options import announce, open_session, say
from wireproof.model import WireproofError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--provider", required=True, metavar="P")
    parser.add_argument("--scenario", action="append", default=[], metavar="S", help="repeatable; default: all")
    parser.add_argument("--cassettes", type=Path, metavar="DIR", help="default: ./cassettes")
    endpoint_options.add_arguments(parser.add_argument_group("the endpoint"), timeout=300)


def run(args: argparse.Namespace) -> int:
    import asyncio

    from wireproof.check.live.saving import Saver
    from wireproof.check.offline import Checker
    from wireproof.report import terminal
    from wireproof.suite.catalog import Catalog

    catalog = Catalog(cassettes=args.cassettes)
    session = open_session(args, catalog, args.provider)
    if not session.planned:
        raise WireproofError(f"There is nothing to record for {args.provider}. {session.cases[0].skip_reason}")
    announce("Recording", session)
    saver = Saver(session, catalog.cassettes, say)
    asyncio.run(session.run(saver.save))
    if not saver.saved:
        raise WireproofError(f"{session.gave_up}\nNothing was recorded, and no cassette was changed.".strip())

    judged = list(map(Checker(catalog).check, saver.saved))
    failures = [terminal.failure(case) for case in judged if case.failed]
    ending = f"Recorded {len(judged)} of {len(session.planned)} cases in {catalog.cassettes / args.provider}."
    print(terminal.paragraphs(*failures, terminal.summary(judged), printable(session.gave_up), printable(ending)))
    return 0 if len(judged) == len(session.planned) else 1
