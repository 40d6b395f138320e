"""One row of the index, made from one file."""

import re
from contextlib import suppress
from email.utils import parsedate_to_datetime
from hashlib import sha256
from urllib.parse import urlsplit

from public_index.digests import digest_of, protocol_by_address
from wireproof.cassette import load
from wireproof.evidence.flows import answer_to
from wireproof.model import header
from wireproof.wire import read_exchange

NOT_DRIVEN = {
    "unrecorded": "the reply that made the calls is in no indexed recording",
    "refused": "the provider refused the follow-up",
    "server": "the client leaves the history to the server",
    "changed": "the client changed or added calls before it sent them back",
    "unanswered": "the client did not answer each call once",
    "undeclared": "the called tool is built in, or the request does not declare it",
    "forbidden": "the client ran a call that the agent holds back",
}
CODEX = "Its test is of OpenAI's Codex backend, and its recorder hid the address."


def row_of(origin, path, file):
    content, exchanges = file.read_bytes(), load(file).exchanges
    protocols = {number: found for number, each in enumerate(exchanges) if (found := protocol_by_address(each))}
    readings = [digest_of(number, protocol, exchanges[number]) for number, protocol in protocols.items()]
    # These say what a recording is about and which flows it holds. No expected value comes from them.
    rounds = {number: read_exchange(exchanges[number]) for number in protocols}
    if None in rounds.values():
        raise LookupError(f"{path} holds chat traffic that wireproof does not read")
    first = exchanges[min(protocols)]
    answered = (rounds[each["exchange"]] for each in readings if exchanges[each["exchange"]].response.status < 400)
    row = {
        "origin": origin,
        "path": path,
        "sha256": sha256(content).hexdigest(),
        "size": len(content),
        "stream": rounds[min(protocols)].request.stream,
        "host": _host(first.request.url),
        "date": _date(first, content),
        "models": list(dict.fromkeys(filter(None, map(_model, answered)))),
        "features": _features(readings, rounds.values(), exchanges),
        "note": CODEX if origin == "langchain-openai-pypi" and "codex" in path.lower() else "",
        "readings": readings,
    }
    return row, rounds


def add_flows(row, rounds):
    """Why a flow is not driven follows from what the real client did, never from what the agent makes of it."""
    flows, numbers = [], list(rounds)
    for place, number in enumerate(numbers):
        asked = next((each for each in reversed(numbers[:place]) if answers(rounds[each], rounds[number])), None)
        if asked is None:
            if not place and number >= 0 and any(each.tool_results for each in rounds[number].request.messages[-1:]):
                row["not_driven"] = NOT_DRIVEN["unrecorded"]
            continue
        row["features"] = sorted({*row["features"], "multi-round"})
        if why := _obstacle(rounds[asked], rounds[number]):
            row.setdefault("not_driven", NOT_DRIVEN[why])
        elif flow := next(
            (each for each in flows if each[-1] == asked and _alike(rounds[each[0]], rounds[asked])), None
        ):
            flow.append(number)
        else:
            flows.append([asked, number])
    row["flows"] = flows


def answers(asked, follow_up):
    """Whether the later request ends with results, and carries on from the earlier one and its calls."""
    before, after = asked.request.messages, follow_up.request.messages
    if not asked.reply.tool_calls or asked.protocol != follow_up.protocol:
        return False
    results = answer_to(asked.reply, follow_up.request)[1]
    last = max((place for place, each in enumerate(after) if each.tool_results), default=-1)
    if not results or any(each.role == "assistant" for each in after[last:]):
        return False
    if {each.call_id for each in results} & {call.id for call in asked.reply.tool_calls if not call.made_up_id}:
        return _results(after) > _results(before) or not any(each.tool_calls for each in after)
    spoken = [[each.text for each in side if each.role == "user"][:1] for side in (before, after)]
    return spoken[0] == spoken[1] and _results(after) == _results(before) + len(asked.reply.tool_calls)


def _results(messages):
    return sum(len(each.tool_results) for each in messages)


def _obstacle(asked, follow_up):
    calls = asked.reply.tool_calls
    echo, results = answer_to(asked.reply, follow_up.request)
    echoed = [(call.name, call.arguments) for message in echo for call in message.tool_calls]
    if follow_up.reply.error and follow_up.reply.error.status >= 400:
        return "refused"
    if not echoed or asked.request.options.extra.keys() & {"previous_response_id", "conversation"}:
        return "server"
    if echoed != [(call.name, call.arguments) for call in calls]:
        return "changed"
    if len(results) != len(calls):
        return "unanswered"
    if not {call.name for call in calls} <= {tool.name for tool in asked.request.tools}:
        return "undeclared"
    return "forbidden" if asked.request.options.tool_choice == "none" or asked.reply.finish == "length" else None


def _alike(first, later):
    """Whether the agent, which keeps its tools for a whole run, can have made both requests."""
    return first.request.tools == later.request.tools


def _model(taken):
    """A file's name, without the folder that a local server reports."""
    name = taken.request.model or taken.reply.model
    return name.rpartition("/")[2] if name.startswith(("/", "arn:")) or name.endswith(".gguf") else name


def _host(url):
    """Empty where the recorder kept none, or put a placeholder in it."""
    host = urlsplit(url).netloc
    return host if re.fullmatch(r"[\w.:-]+", host) else ""


def _date(exchange, content):
    noted = re.search(rb"\n  recorded_at: (.*)", content)
    for text in (header(exchange.response.headers, "date"), noted[1].decode() if noted else ""):
        with suppress(ValueError):
            return parsedate_to_datetime(text).date().isoformat()
    return ""


def _features(readings, rounds, exchanges):
    media = {each.kind for taken in rounds for message in taken.request.messages for each in message.media}
    found = {
        "tool-call": any("calls" in each for each in readings),
        "parallel": any(len(each.get("calls", ())) > 1 for each in readings),
        "reasoning": any(taken.reply.reasoning for taken in rounds),
        "length": any("cut_by_limit" in each for each in readings),
        "http-error": any(exchanges[each["exchange"]].response.status >= 400 for each in readings),
    }
    return sorted(media | {name for name, present in found.items() if present})
