"""Which runs say nothing about the provider or the model, and when going on is pointless. It does no I/O."""

from wireproof.agent.trouble import trouble
from wireproof.check.endpoint import Endpoint
from wireproof.check.runner import CaseRun
from wireproof.suite.catalog import Case

KEY_STATUSES = (401, 403)
# How hosts refuse a key or a model name, besides those two.
_REFUSAL_STATUSES = (400, 404, 422)
_ADVICE = {
    "load": "The server is busy or down. Try again later.",
    "account": "Check the account's credit and limits.",
    None: "Check the base URL, the model and the account.",
}


def obstacle(case: Case, run: CaseRun) -> str:
    """Why this run is no evidence: no reply came, or the key, the account or the load is at fault."""
    if run.error:
        return run.error
    if not (failure := run.rounds[-1].reply.error):
        return ""
    code, told = case.profile.error_codes.get(failure.code or ""), f"HTTP {failure.status}: {failure.message}"
    if (code and code.retry) or trouble(failure, code.meaning if code else ""):
        return told
    # Some providers answer 403 for a model that they do not have.
    provoked = KEY_STATUSES if case.scenario.api_key else (403,) if case.scenario.expects_an_error else ()
    if failure.status in KEY_STATUSES and failure.status not in provoked:
        return told
    return _no_refusal(case, run)


def _no_refusal(case: Case, run: CaseRun) -> str:
    """Why the error that met a bad key or an unknown model does not show that either was refused."""
    scenario, failure = case.scenario, run.rounds[-1].reply.error
    if not failure or not scenario.expects_an_error or not (scenario.api_key or scenario.model):
        return ""
    if failure.status in _REFUSAL_STATUSES:
        # A page or a line of text is what a wrong path gets.
        is_refusal = run.exchanges[-1].response.body.lstrip().startswith((b"{", b"[", b"data:", b"event:"))
    else:
        is_named = failure.code in case.profile.error_codes
        is_refusal = is_named or failure.status in KEY_STATUSES or failure.rule == "error-in-200"
    what = "key" if scenario.api_key else "model name"
    return "" if is_refusal else f"HTTP {failure.status} does not show that the {what} was refused: {failure.message}"


def hopeless(case: Case, first: CaseRun, endpoint: Endpoint) -> str:
    """Why every run would fail as the first one did, if it would."""
    if not first.rounds:
        return first.error or ""
    failure = first.rounds[0].reply.error
    if not failure or failure.status < 400:
        return ""
    # This case may have been refused for its own sake.
    special = case.scenario.needs or case.is_waived
    anyway = case.scenario.expects_an_error or case.scenario.optional
    if not obstacle(case, first) and (anyway or (special and failure.status != 404)):
        return ""
    advice = _ADVICE[trouble(failure)]
    if failure.status in KEY_STATUSES:
        advice = key_advice(endpoint)
    return f"{endpoint.host} refused the first request (HTTP {failure.status}): {failure.message}\n{advice}"


def key_advice(endpoint: Endpoint) -> str:
    if endpoint.api_key:
        return f"Check the key in {endpoint.api_key_env}."
    return "No key was sent. Export one, and name its variable with --api-key-env."
