"""Replay cassettes or a script over HTTP on loopback, for a client in any language. Or record, as a proxy.

examples:
  wireproof serve                                  the bundled cassettes, each provider under its own base URL
  wireproof serve tests/cassettes --port 4000      your own, each request at its recorded path
  wireproof serve flow.yaml --fault split --fault 429:2 --seed 7
  wireproof serve --script replies.yaml --as spark  scripted replies, with that provider's habits
  wireproof serve --case quirks/id-missing         one case of `wireproof client`, alone
  wireproof serve flow.yaml --record --upstream https://api.openai.com/v1

faults:
  split[:BYTE]      deliver the reply in pieces, some ending inside a character
  regroup           move the boundaries between a stream's deltas
  cut[:BYTE]        drop the connection in mid-reply
  error[:EVENTS]    report a failure in mid-stream, after HTTP 200
  stall[:SECONDS]   go silent in mid-reply (default: an hour)
  429[:TIMES]       fail before each success; also 500[:TIMES]
"""

import argparse
import logging
from pathlib import Path

# Each way of serving, by the option that picks it, with the other options that it takes besides --port.
_MODES = {
    "record": ("upstream", "paths"),
    "case": (),
    "script": ("as", "fault", "seed"),
    "": ("paths", "provider", "match", "ignore_field", "ignore_pattern", "pace", "fault", "seed"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="cassettes in any layout, or folders of them")
    add("--port", type=int, default=0, metavar="N", help="default: a free one")
    add("--provider", metavar="P", help="enforce this profile's request rules; with no PATH, serve it alone")
    add(
        "--match",
        choices=("request", "conversation"),
        help="request: the model, tools and options count too (default with PATH). conversation: only what is said",
    )
    add("--ignore-field", action="append", default=[], metavar="A.B", help="a field that may vary; repeatable")
    add("--ignore-pattern", action="append", default=[], metavar="REGEX", help="text that may vary; repeatable")
    add("--pace", action="store_const", const=1.0, default=0, help="keep the recorded chunks and timing")
    add("--fault", action="append", default=[], metavar="FAULT", help="see above; repeatable")
    add("--seed", type=int, default=0, metavar="N", help="where the faults fall (default: 0)")
    add("--script", type=Path, metavar="FILE", help="answer each chat request with this file's next reply")
    add("--as", metavar="PROVIDER", help="say the script with this profile's habits, and enforce its request rules")
    add("--case", metavar="ID", help="serve one case of `wireproof client`, and print its task")
    add("--record", action="store_true", help="forward to --upstream, and record to PATH (default: cassettes/)")
    add("--upstream", metavar="URL", help="the provider's base URL")


def run(args: argparse.Namespace) -> int:
    from wireproof.replay.faults import Fault
    from wireproof.serve.replay import Settings
    from wireproof.serve.run import play_script, record, replay

    logging.basicConfig(format="wireproof: %(message)s")
    _refuse_mixed_options(args)
    settings = Settings(
        loose=args.match == "conversation" if args.match else not args.paths,
        ignore_fields=tuple(args.ignore_field),
        ignore_patterns=tuple(args.ignore_pattern),
        pace=args.pace,
        faults=tuple(map(Fault.parse, args.fault)),
        seed=args.seed,
    )
    if args.script:
        return 0 if play_script(args.script, settings, getattr(args, "as"), args.port) else 1
    if args.record:
        record(args.upstream, args.paths[0] if args.paths else Path("cassettes"), args.port)
    elif args.case:
        from wireproof.clients.run import serve_alone
        from wireproof.suite.catalog import Catalog

        serve_alone(Catalog(), args.case, args.port)
    else:
        replay(args.paths, settings, args.provider, args.port)
    return 0


def _refuse_mixed_options(args: argparse.Namespace) -> None:
    from wireproof.model import WireproofError

    if args.record != bool(args.upstream):
        raise WireproofError("--record and --upstream URL go together.")
    if args.record and len(args.paths) > 1:
        raise WireproofError("--record takes one PATH.")
    if getattr(args, "as") and not args.script:
        raise WireproofError("--as goes with --script FILE. To serve a provider's cassettes, use --provider.")
    mode = next(name for name in _MODES if not name or getattr(args, name))
    for name in dict.fromkeys(name for picking, others in _MODES.items() for name in (picking, *others)):
        if name not in ("", mode, *_MODES[mode]) and getattr(args, name):
            taken = ", ".join(map(_spelled, (*_MODES[mode], "port")))
            raise WireproofError(f"--{mode} takes {taken}, but not {_spelled(name)}.")


def _spelled(name: str) -> str:
    return "PATH" if name == "paths" else f"--{name.replace('_', '-')}"
