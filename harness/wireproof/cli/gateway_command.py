"""Play both ends of a gateway, and say what it changes on the way through. It needs no provider and no key.

Point the gateway's upstream at http://127.0.0.1:N, where N is --upstream-port. wireproof answers there on the
protocol's usual path, such as /v1/chat/completions, and sends its requests to --base-url.

examples:
  wireproof gateway --base-url http://127.0.0.1:4000/v1 --model my-model --upstream-port 4001
  wireproof gateway --base-url http://127.0.0.1:4000/v1 --model claude --upstream-port 4001 \\
      --upstream-protocol anthropic -- litellm --config config.yaml --host 127.0.0.1 --port 4000

exit status: 0 nothing was changed, 1 something was, 2 it could not run"""

import argparse
import signal
from pathlib import Path

from wireproof.cli import outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s --base-url URL --model M --upstream-port N [options] [-- COMMAND ...]"
    add = parser.add_argument
    add("command", nargs="*", metavar="-- COMMAND", help="starts the gateway, which is then stopped at the end")
    add("--base-url", metavar="URL", help="what a client of the gateway would use")
    add("--model", metavar="M", help="a model that the gateway routes to the upstream")
    add("--upstream-port", type=int, metavar="N", help="the loopback port that the gateway calls")
    add("--protocol", default="openai-chat", metavar="P", help="what the gateway takes (default: openai-chat)")
    add("--upstream-protocol", metavar="Q", help="what the gateway sends (default: the same)")
    add("--api-key-env", metavar="NAME", help="the variable that holds the gateway's key, if it checks one")
    add("--name", help="what reports call the gateway, such as 'litellm 1.114.3'")
    add("--case", action="append", default=[], metavar="GLOB", help="only these, such as 'failures/*'; repeatable")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for one request (default: 30)")
    outputs.add_arguments(parser)
    add("--list", action="store_true", help="print the cases")


def run(args: argparse.Namespace) -> int:
    from wireproof.gateway.caller import Gateway
    from wireproof.gateway.judge import Route
    from wireproof.gateway.probes import find_probes
    from wireproof.gateway.run import judge_gateway
    from wireproof.model import WireproofError
    from wireproof.report import terminal

    probes = find_probes(args.protocol, args.case)
    if args.list:
        print("\n".join(probes))
        return 0
    if not (args.base_url and args.model and args.upstream_port):
        raise WireproofError("Give --base-url, --model and --upstream-port. `wireproof gateway --help` has examples.")
    if not 0 < args.timeout <= 86400:
        raise WireproofError("--timeout takes a number of seconds above 0, up to a day.")
    # A CI job that is cancelled, or a terminal that is closed, must stop the gateway too.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    name = args.name or (Path(args.command[0]).name if args.command else "gateway")
    route = Route(args.protocol, args.upstream_protocol or args.protocol)
    gateway = Gateway(
        name, args.base_url, args.model, route, args.upstream_port, args.api_key_env, args.command, args.timeout
    )
    result = judge_gateway(gateway, probes)
    print(terminal.render(result))
    outputs.write_files(args, result)
    if any(case.failed for case in result.gateways):
        return 1
    return 0 if result.complete and any(case.verdict == "faithful" for case in result.gateways) else 2
