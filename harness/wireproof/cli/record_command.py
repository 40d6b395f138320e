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
from wireproof.model import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--provider", required=True, metavar="P")
    parser.add_argument("--scenario", action="append", default=[], metavar="S", help="repeatable; default: all")
    parser.add_argument("--cassettes", type=Path, metavar="DIR", help="default: ./cassettes")
    endpoint_options.add_arguments(parser.add_argument_group("the endpoint"), timeout=300)


def run(args: argparse.Namespace) -> int:
    from wireproof.check.live.workflows import record
    from wireproof.report import plain, terminal
    from wireproof.suite.catalog import Catalog

    catalog = Catalog(cassettes=args.cassettes)
    done = record(catalog, args.provider, args.scenario, endpoint_options.target(args), endpoint_options.say)
    failures = [terminal.failure(case) for case in done.cases if case.failed]
    ending = f"Recorded {len(done.cases)} of {done.wanted} cases in {catalog.cassettes / args.provider}."
    print(plain.paragraphs(*failures, terminal.summary(done.cases), printable(done.gave_up), printable(ending)))
    return 0 if len(done.cases) == done.wanted else 1
