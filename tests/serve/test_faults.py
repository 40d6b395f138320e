from dataclasses import replace
from itertools import accumulate

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.serving import CHAT, asking, exchange, serving, source
from wireproof.cassette import load
from wireproof.replay.faults import Fault, attempts
from wireproof.suite.catalog import bundled
from wireproof.wire import read_exchange

PROVIDERS = ("openai", "spark", "ollama", "ollama-anthropic", "ollama-responses", "lfm", "llamacpp")


def recorded(name):
    return load(bundled("cassettes") / f"{name}.yaml").exchanges


REPLIES = [
    each
    for provider in PROVIDERS
    for mode in ("stream", "plain")
    for each in recorded(f"{provider}/tianjin-weather.{mode}")
]
replies, seeds = st.sampled_from(REPLIES), st.integers(0, 10**6)


def faulted(original, *names, seed=0):
    return replace(original, response=attempts(original, [Fault.parse(name) for name in names], seed)[-1])


@given(replies, seeds)
def test_split_and_regroup_keep_the_meaning_and_repeat_with_their_seed(original, seed):
    changed = faulted(original, "split", "regroup", seed=seed)
    assert changed == faulted(original, "regroup", "split", seed=seed)
    assert read_exchange(changed).reply.message == read_exchange(original).reply.message
    assert sum(size for size, _ in changed.response.chunks) == len(changed.response.body)
    starts = list(accumulate(size for size, _ in changed.response.chunks))[:-1]
    assert any(0x80 <= changed.response.body[start] < 0xC0 for start in starts)


@pytest.mark.parametrize("provider", PROVIDERS)
def test_regroup_moves_the_text_between_deltas_in_every_protocol(provider):
    answer = recorded(f"{provider}/tianjin-weather.stream")[1]
    assert len({faulted(answer, "regroup", seed=seed).response.body for seed in range(5)}) > 1


def test_regroup_leaves_alone_a_stream_whose_meaning_it_would_change():
    cumulative = recorded("quirks/arguments-cumulative")[0]
    for seed in range(20):
        assert read_exchange(faulted(cumulative, "regroup", seed=seed)).reply == read_exchange(cumulative).reply


@given(replies, seeds, st.sampled_from([("cut", "stream-cut"), ("error", "error-in-200")]))
def test_cut_and_error_turn_any_reply_into_that_failure(original, seed, fault_and_rule):
    fault, rule = fault_and_rule
    assert read_exchange(faulted(original, fault, seed=seed)).reply.error.rule == rule


@given(st.binary(max_size=40), st.sampled_from(["split", "regroup", "cut", "error", "stall", "split:99", "cut:99"]))
def test_a_fault_fits_any_body(body, name):
    original = replace(REPLIES[0], response=replace(REPLIES[0].response, body=body, chunks=()))
    response = faulted(original, name).response
    assert not response.chunks or sum(size for size, _ in response.chunks) == len(response.body)


def served(*names):
    return serving(source(exchange(asking("hi"), "0123456789")), faults=tuple(map(Fault.parse, names)))


def pieces(client, **options):
    got = []
    with client.stream("POST", CHAT, json=asking("hi"), **options) as response:
        try:
            for piece in response.iter_raw():
                got.append(piece)
        except httpx.TransportError as failure:
            return got, type(failure)
    return got, None


def test_a_reply_can_be_split_or_cut_at_any_byte():
    with served("split:3", "split:7") as client:
        assert pieces(client) == ([b"012", b"3456", b"789"], None)
    with served("cut:4") as client:
        assert pieces(client) == ([b"0123"], httpx.RemoteProtocolError)


def test_a_stall_holds_back_the_rest():
    with served("stall") as client:
        (start,), failure = pieces(client, timeout=0.5)
    assert failure is httpx.ReadTimeout and b"01234".startswith(start)


def test_failing_statuses_come_before_each_success():
    with served("429:2", "500") as client:
        answers = [client.post(CHAT, json=asking("hi")) for _ in range(8)]
    assert [answer.status_code for answer in answers] == [429, 429, 500, 200] * 2
    assert answers[0].headers["retry-after"] and answers[0].json()["error"]["message"]
