"""Runs `sound_client.py`, with or without edits to its text, on trials in this process. No socket is opened."""

import http.client
import json
from itertools import accumulate, pairwise
from pathlib import Path

from wireproof.clients.attempts import ClientAttempt
from wireproof.clients.judge import judge
from wireproof.clients.protocol import Report
from wireproof.clients.results import fails
from wireproof.clients.stage import Stage
from wireproof.model import HttpRequest, header

SOUND = Path(__file__).with_name("sound_client.py")


def edited(edits):
    """`edits` are an old text and its new one, in turns."""
    source = SOUND.read_text("utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(old) == 1, f"{old!r} is in the sound client {source.count(old)} times"
        source = source.replace(old, new)
    return source


def verdicts(edits, trials):
    """For each trial: its id, its verdict, whether that fails the run, and the reason."""
    client = {"__name__": "planted"}
    exec(edited(edits), client)
    for trial in trials:
        stage = Stage(trial)

        def post(url, headers, body, timeout, stage=stage):
            response = stage.answer(HttpRequest("POST", url, tuple(headers.items()), body)).response
            return response.status, header(response.headers, "content-type"), _reads(response, timeout)

        client["post"] = post
        report = Report.model_validate(
            json.loads(json.dumps(client["attempt"](trial.task("").model_dump(mode="json"))))
        )
        verdict, reason = judge(trial, report, stage.visits)
        yield trial.id, verdict, fails(ClientAttempt(trial, report, stage.visits, ""), verdict), reason


def first_failure(edits, trials):
    return next(((case, verdict, reason) for case, verdict, failed, reason in verdicts(edits, trials) if failed), None)


def _reads(response, timeout):
    body, ends = response.body, list(accumulate(size for size, _ in response.chunks))
    for start, end in pairwise(sorted({0, *ends, *range(0, len(body), 65536), len(body)})):
        if start and response.chunks and response.chunks[-1][1] > timeout * 1000:
            raise TimeoutError
        yield body[start:end]
    if response.cut:
        raise http.client.IncompleteRead(b"")
