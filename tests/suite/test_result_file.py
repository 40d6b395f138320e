import pytest
from hypothesis import given
from hypothesis import strategies as st

from wireproof.check.rounds import round_record
from wireproof.model import Exchange, HttpRequest, HttpResponse, WireproofError
from wireproof.suite.result.file import Result, dump_result, merge_results, read_result, write_result
from wireproof.suite.result.providers import Difference, ProviderCase
from wireproof.wire import read_exchange


def case(scenario="a", status="passed", **details):
    return ProviderCase(provider="p", scenario=scenario, mode="plain", status=status, **details)


def test_awkward_values_survive_the_file(tmp_path):
    values = [2**53 + 1, 1.0, True, None, "天津\u2028\ud800"]
    result = Result(
        providers=(case(reason="\udfff", differences=(Difference(aspect="flow", message="", got=values),)),)
    )
    write_result(tmp_path / "result.json", result)
    assert read_result(tmp_path / "result.json") == result
    assert dump_result(read_result(tmp_path / "result.json")) == (tmp_path / "result.json").read_bytes()


@given(st.permutations("abcd"))
def test_the_order_in_which_cases_finish_does_not_change_the_bytes(names):
    merged = merge_results(Result(providers=(case(name),)) for name in names)
    assert dump_result(merged) == dump_result(Result(providers=tuple(map(case, "abcd"))))


def test_the_later_result_counts_unless_it_has_no_evidence():
    first = Result(providers=(case("a"), case("b")), complete=False)
    merged = merge_results([first, Result(providers=(case("a", "failed"), case("b", "missing")))])
    assert ([each.status for each in merged.providers], merged.complete) == (["failed", "passed"], False)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (dump_result(Result(providers=(case(),)))[:-20], "cut off"),
        (b'{"version": 3, "novelty": 1}', "Upgrade"),
        (b"{}", "not a wireproof result"),
        (b"[]", "keys and values"),
        (dump_result(Result()), "holds no results"),
        (b"[" * 100_000, "nested too deeply"),
        ("{}".encode("utf-16"), "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_whole_result_is_refused(tmp_path, content, words):
    (tmp_path / "r.json").write_bytes(content)
    with pytest.raises(WireproofError, match=rf"r\.json.*{words}"):
        read_result(tmp_path / "r.json")


def test_a_round_record_holds_no_secret():
    key = "sk-live-0123456789abcdef"
    body = b'{"model": "m", "messages": [{"role": "user", "content": "Hi"}]}'
    exchange = Exchange(
        HttpRequest("POST", f"http://host/v1/chat/completions?key={key}", (("Authorization", f"Bearer {key}"),), body),
        HttpResponse(401, body=b'{"error": {"message": "Incorrect key %s"}}' % key.encode()),
    )
    record = round_record(exchange, read_exchange(exchange))
    assert "Incorrect key" in record.reply.error
    assert key not in record.model_dump_json()
