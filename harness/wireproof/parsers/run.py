"""Puts a server's parsers on trial, one family at a time."""

import shlex
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from importlib.util import find_spec
from pathlib import Path

import httpx

from wireproof.model import Evidence, WireproofError, suggest
from wireproof.parsers import templates
from wireproof.parsers.cases import CASES
from wireproof.parsers.families import FAMILIES
from wireproof.parsers.servers import MODEL, SERVERS
from wireproof.parsers.trial import ParserTrial, not_measured, weights_for
from wireproof.parsers.verdicts import meant
from wireproof.suite.result.parsers import ParserCase

NOTE = "Scripted weights wrote the model's text. The server is real; token counts and chunk cuts are artificial."


@dataclass(frozen=True)
class ParserPlan:
    """With no `families` or `cases`, all are run."""

    server: str
    families: Sequence[str] = ()
    cases: Sequence[str] = ()
    binary: str | None = None
    template: Path | None = None

    def command(self, family: str, case: str) -> str:
        options = {"server": self.server, "family": family, "case": case, "binary": self.binary}
        given = [word for key, value in options.items() if value for word in (f"--{key}", value)]
        return shlex.join(["wireproof", "parsers", *given])


def judge_parsers(plan: ParserPlan) -> Generator[ParserCase, None, None]:
    """Close the iterator to stop the server early."""
    families, cases = _chosen("family", plan.families, list(FAMILIES)), _chosen("case", plan.cases, list(CASES))
    if absent := [name for name in ("gguf", "numpy", "psutil") if not find_spec(name)]:
        raise WireproofError(f"`wireproof parsers` needs {', '.join(absent)}. Run: pip install 'wireproof[parsers]'")
    kind = SERVERS[plan.server]
    binary = kind.find(plan.binary)
    own = templates.given(plan.template, families) if plan.template else {}
    chosen = own | templates.for_families([name for name in families if kind.needs_template and name not in own])
    version = ""
    for name in families:
        family = FAMILIES[name]
        if not (sayable := list(filter(family.say, cases))):
            continue
        weights = weights_for(family)
        again = f" --template {shlex.quote(str(plan.template))}" if name in own else ""
        with ExitStack() as running:
            server, problem = kind(weights, family, binary, chosen.get(name, "")), ""
            try:
                version = running.enter_context(server).version()
            except (WireproofError, httpx.TransportError) as error:
                # A program that has served another family is sound, and only cannot take this one.
                problem = str(error) if isinstance(error, WireproofError) else f"{binary} stopped answering."
                if not version:
                    raise WireproofError(problem) from None
            evidence = Evidence("stand-in", date.today().isoformat(), model=MODEL, server=version, note=NOTE)
            for case in sayable:
                trial = ParserTrial(server, family, weights, case)
                attempts = not_measured(problem) if problem else trial.run()
                yield ParserCase(
                    server=version,
                    family=name,
                    case=case,
                    model_text=trial.text,
                    meant=str(meant(trial.case)),
                    attempts=attempts,
                    command=plan.command(name, case) + again,
                    evidence=evidence,
                )


def _chosen(what: str, given: Sequence[str], known: list[str]) -> list[str]:
    for name in given:
        if name.lower() not in known:
            raise WireproofError(f"There is no {what} {name!r}. {suggest(name.lower(), known)}")
    return [name for name in known if not given or name in map(str.lower, given)]
