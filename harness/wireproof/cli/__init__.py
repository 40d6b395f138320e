"""The `wireproof` command.

Each subcommand is a module here with `add_arguments(parser)`, `run(args) -> exit status`, and a docstring that is
its help. Only the one asked for is imported.
"""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wireproof import __version__

COMMANDS = {
    "check": "run the scenarios against cassettes, or against a live endpoint",
    "record": "record a provider's cassettes",
    "fetch": "download public recordings of real providers, for check to run",
    "report": "write the compatibility report",
    "diff": "show what changed between two results, or two cassettes",
    "show": "print a cassette as a conversation",
    "audit": "read any tool's recordings and name every deviation",
    "import": "turn another tool's recording into a scenario",
    "serve": "replay or record over HTTP, for any language",
    "client": "judge how an SDK or framework reads providers",
    "parsers": "prove a local server's tool-call parsers, with no model",
    "gateway": "judge what a gateway changes on the way through",
    "rules": "print the rule catalogue",
}
EXAMPLES = """examples:
  wireproof check --provider spark
  wireproof audit tests/cassettes
  wireproof client openai
  wireproof COMMAND --help

exit status: 0 all passed, 1 something failed, 2 it could not run"""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        # The process is ours. Its data has few cycles, and none is worth searching for at exit.
        gc.set_threshold(10_000)
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        prog="wireproof",
        description="Conformance and replay harness for LLM providers and their clients.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wireproof {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter)
        if words[:1] == [name]:
            module = import_module(f"wireproof.cli.{name}_command")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return _run(parser.parse_args(words or ["--help"]))


def _run(args: argparse.Namespace) -> int:
    from wireproof.model import WireproofError, printable

    try:
        return int(args.run(args))
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (WireproofError, OSError) as error:
        print(f"wireproof: {printable(str(error))}", file=sys.stderr)
    except KeyboardInterrupt:
        print("wireproof: interrupted", file=sys.stderr)
    return 2
