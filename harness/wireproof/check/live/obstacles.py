"""Which runs say nothing about the provider or the model, and when going on is pointless. It does no I/O."""

from wireproof.check.endpoint import Endpoint
from wireproof.check.runner import CaseRun
from wireproof.suite.catalog import Case

KEY_STATUSES = (401, 403)
# The account is out of money, or the server is busy.
_UNAVAILABLE_STATUSES = (402, 408, 429, 502, 503, 504, 529)


def obstacle(case: Case, run: CaseRun) -> str:
    """Why this run is no evidence: no reply came, or the key, the account or the load is at fault."""
    if run.error:
        return run.error
    failure = run.rounds[-1].reply.error
    if not failure or failure.status not in (*KEY_STATUSES, *_UNAVAILABLE_STATUSES):
        return ""
    # Some providers answer 403 for a model that they do not have.
    provoked = KEY_STATUSES if case.scenario.api_key else (403,) if case.scenario.expects_an_error else ()
    return "" if failure.status in provoked else f"HTTP {failure.status}: {failure.message}"


def hopeless(case: Case, first: CaseRun, endpoint: Endpoint) -> str:
    """Why every run would fail as the first one did, if it would."""
    if not first.rounds:
        return first.error or ""
    failure = first.rounds[0].reply.error
    if not failure or failure.status < 400:
        return ""
    # This case may have been refused for its own sake.
    special = case.scenario.expects_an_error or any(not each.rule for each in case.deviations)
    if not obstacle(case, first) and (special or (case.scenario.needs and failure.status != 404)):
        return ""
    advice = (
        key_advice(endpoint) if failure.status in KEY_STATUSES else "Check the base URL, the model and the account."
    )
    return f"{endpoint.host} refused the first request (HTTP {failure.status}): {failure.message}\n{advice}"


def key_advice(endpoint: Endpoint) -> str:
    if endpoint.api_key:
        return f"Check the key in {endpoint.api_key_env}."
    return "No key was sent. Export one, and name its variable with --api-key-env."
