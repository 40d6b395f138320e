"""One case on a running server: the control, and then the case streamed and plain. It leaves the server answering."""

import time
from itertools import accumulate

import httpx

from wireproof.model import JsonObject
from wireproof.parsers.cases import CASES, TOOLS
from wireproof.parsers.families import Family
from wireproof.parsers.servers import MODEL, CannotServe, ModelServer
from wireproof.parsers.verdicts import judge, read_reply
from wireproof.parsers.weights import Weights
from wireproof.suite.result.parsers import ParserAttempt
from wireproof.suite.result.providers import Mode
from wireproof.wire.text.notations import spaced_json

# A reply takes hundredths of a second. The wait grows with the control's time, so that a busy machine is no hang.
_LEAST_PATIENCE_SECONDS, _TIMES_THE_CONTROL = 2, 10
# Whether an error leaves Ollama stuck depends on a race, so the request that caused it is sent again.
_REPEATS_OF_AN_ERROR = 3
_SPARE_TOKENS = 8
_MODES: tuple[Mode, ...] = ("plain", "stream")
_NO_CUE = {"model": MODEL, "messages": [{"role": "user", "content": "Hello."}], "max_tokens": 1}


def weights_for(family: Family) -> Weights:
    """They hold every case, so that one that is run alone is cut into the same tokens."""
    texts = {case: text for case in CASES if (text := family.say(case))}
    script = {_cue(case, opened=False): [text] for case, text in texts.items()}
    if family.reasoning:
        script |= {_cue(case, opened=True): [family.after_opener(text)] for case, text in texts.items()}
    return Weights(script, family.markers)


def not_measured(why: str) -> dict[Mode, ParserAttempt]:
    return dict.fromkeys(_MODES, ParserAttempt(verdict="not measured", got=why))


def _cue(case: str, opened: bool) -> str:
    return f"@{case}{'/opened' * opened}@"


class ParserTrial:
    def __init__(self, server: ModelServer, family: Family, weights: Weights, name: str) -> None:
        self._server, self._family, self._weights, self._name = server, family, weights, name
        self._patience: float = _LEAST_PATIENCE_SECONDS
        self.case = family.case(name)
        self._prepare(opened=False)

    def _prepare(self, opened: bool) -> None:
        """Sets the model's `text`, and the request that draws it out."""
        tokens = self._weights.tokens[cue := _cue(self._name, opened)]
        limit = len(tokens) + _SPARE_TOKENS
        if self.case.cut_before:
            end = b"".join(tokens).index(self.case.cut_before.encode())
            limit = sum(length <= end for length in accumulate(map(len, tokens)))
        self.text = b"".join(tokens[:limit]).decode()
        tools = [
            {"type": "function", "function": {"name": tool, "description": tool, "parameters": TOOLS[tool]}}
            for tool in dict(self.case.calls) or ["save"]
        ]
        self._request: JsonObject = {
            "model": MODEL,
            "messages": [{"role": "user", "content": f"Say {cue} now."}],
            "tools": tools,
            "parallel_tool_calls": True,
            "max_tokens": limit,
            **self._server.reasoning(on=bool(self.case.reasoning)),
        }

    def run(self) -> dict[Mode, ParserAttempt]:
        if problem := self._control():
            return not_measured(problem)
        return {mode: self._attempt(self._request | {"stream": mode == "stream"}) for mode in _MODES}

    def _control(self) -> str:
        """Why the case cannot be measured: the server's own prompt for it must make the weights write its text."""
        try:
            if not (prompt := self._server.prompt(self._request)):
                return "the server does not show its prompt, so there is no control"
            if self._family.opens_reasoning(prompt):
                self._prepare(opened=True)
                prompt = self._server.prompt(self._request)
            started = time.monotonic()
            written = self._server.complete(prompt, self._request["max_tokens"])
        except CannotServe as refusal:
            return f"the control was refused: {refusal}"
        except httpx.TransportError:
            why = self._server.why_it_ended() or "it gave no answer"
            self._server.restart()
            return f"the server failed on the control: {why}"
        self._patience = max(self._patience, _TIMES_THE_CONTROL * (time.monotonic() - started))
        return "" if written == self.text else f"with no parser in the way, the weights wrote {spaced_json(written)}"

    def _attempt(self, request: JsonObject, once_more: bool = True) -> ParserAttempt:
        reply = None
        try:
            reply = read_reply(*self._server.chat(request, self._patience))
            attempt, written = judge(self.case, reply), self._server.last_written()
            for again in [request] * _REPEATS_OF_AN_ERROR * (attempt.verdict == "error") + [_NO_CUE] * attempt.failed:
                self._server.chat(again, self._patience)
        except httpx.TransportError as failure:
            ended, told = self._server.why_it_ended(), f"{reply}; then " if reply else ""
            self._server.restart()
            # This loads the model, which must not count towards the next request's time.
            self._control()
            if ended or not isinstance(failure, httpx.TimeoutException):
                return ParserAttempt(
                    verdict="error", got=f"{told}the server ended: {ended or 'it broke the connection'}"
                )
            # Silence with no error before it may be a stall of the machine, so it must come twice.
            if once_more and not (reply and reply.error):
                return self._attempt(request, once_more=False)
            return ParserAttempt(verdict="hang", got=f"{told}no answer until the server was restarted")
        if written not in (None, self.text):
            return ParserAttempt(
                verdict="not measured", got=f"its grammar made the weights write {spaced_json(written)}"
            )
        return attempt
