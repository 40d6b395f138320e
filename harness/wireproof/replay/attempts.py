"""Tells a failed attempt at recording from a sound one, so that it never takes the place of good answers."""

from collections.abc import Sequence

from wireproof.model import Exchange, HttpRequest
from wireproof.replay.keys import RequestKey

# Trouble with the key, the account or the load, which says nothing about the request.
_OBSTACLES = frozenset({401, 402, 403, 407, 408, 429, *range(500, 600)})
_NO_ANSWER, _REDIRECT = "no answer", "a redirect that led to no reply"


def failure(exchange: Exchange) -> str:
    """In a few words how the exchange failed, or an empty string."""
    from wireproof.wire import protocol_of, read_exchange

    response = exchange.response
    if response.status >= 400:
        return f"HTTP {response.status}"
    if response.cut:
        return "an answer that was cut"
    if response.status >= 300 and protocol_of(exchange.request):
        return _REDIRECT
    chat = read_exchange(exchange) if response.status < 300 else None
    return "a reply that is an error" if chat and chat.reply.error else ""


def setback(old: Sequence[Exchange], new: Sequence[Exchange], unanswered: Sequence[HttpRequest] = ()) -> str:
    """Why `new` must not replace `old`, or an empty string. A failure that a retry made good does not count."""
    key_of = RequestKey()
    failures = [(each.request, how, each.response.status) for each in new if (how := failure(each))]
    failures += [(request, _NO_ANSWER, 0) for request in unanswered]
    if not failures:
        return ""
    was_good, is_good = _answered_well(old), _answered_well(new)
    failed_before = set(map(failure, old))
    arrived = {each.request.body for each in new if not failure(each)}
    for request, how, status in failures if was_good else ():
        if (key := key_of(request)) in is_good or (how == _REDIRECT and request.body in arrived):
            continue
        is_obstacle = how not in failed_before and (status in _OBSTACLES or 0 < status < 400)
        if key in was_good or is_obstacle or not is_good:
            return f"{request.method} {request.url} got {how}"
    return ""


def joined(old: Sequence[Exchange], new: Sequence[Exchange]) -> list[Exchange]:
    """Both recordings as one. Where both hold a request, the new answers stay, unless only the old ones are good."""
    key_of = RequestKey()
    spoilt = _answered_well(old) - _answered_well(new)
    kept = [each for each in new if key_of(each.request) not in spoilt]
    asked = {key_of(each.request) for each in kept}
    return [*kept, *(each for each in old if key_of(each.request) not in asked)]


def _answered_well(exchanges: Sequence[Exchange]) -> set[str]:
    key_of = RequestKey()
    return {key_of(each.request) for each in exchanges if not failure(each)}
