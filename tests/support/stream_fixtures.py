"""Fixtures for the rules about a stream's events, each one edit away from a sound stream."""

import json

from support import streams as s
from support import traffic as t
from support.rule_fixtures import ERROR, FOUND, OTHER
from support.streams import changed, inserted, swapped

# Events 1 to 4 are a thought, 5 to 8 text, and 9 to 12 a call.
MESSAGE = s.anthropic_stream()
# Events 1 to 6 are a thought, 7 to 13 text, and 14 to 18 a call.
RESPONSE = s.responses_stream()
CONVERSE = s.converse(s.converse_stream())


def anthropic(events, meaning=FOUND):
    return t.anthropic(events), meaning, t.anthropic(MESSAGE)


def responses(events, meaning=FOUND):
    return s.responses(events), meaning, s.responses(RESPONSE)


def rewritten(old, new):
    sound = t.anthropic(MESSAGE)
    body = sound.response.body.decode().replace(old, new, 1)
    return t.exchange("/v1/messages", json.loads(sound.request.body), body), FOUND, sound


STOP = "event: message_stop\n"
GEMINI_CALL = {"functionCall": {"name": "find", "args": {"sku": "B-7"}}}
REPLIES = {
    "start-missing": anthropic(MESSAGE[1:]),
    "event-repeated": anthropic([MESSAGE[0], *MESSAGE]),
    "event-out-of-order": anthropic(swapped(MESSAGE, 11)),
    "block-not-stopped": anthropic(changed(MESSAGE, "12")),
    "blocks-overlap": anthropic(swapped(MESSAGE, 8)),
    "block-starts-filled": anthropic(changed(MESSAGE, "5.content_block.text", "Oh")),
    "delta-misplaced": anthropic(changed(MESSAGE, "10.index", 1)),
    "event-unknown": anthropic(inserted(MESSAGE, 1, {"type": "message_progress"})),
    "ending-restated": anthropic(inserted(MESSAGE, 13, MESSAGE[13])),
    "stream-restarted": anthropic([*MESSAGE[:8], *changed(MESSAGE, "0.message.id", "m2")], ERROR),
    "signature-missing": anthropic(changed(MESSAGE, "3")),
    "text-block-empty": anthropic([*MESSAGE[:6], *MESSAGE[8:]]),
    "id-characters": anthropic(changed(MESSAGE, "9.content_block.id", "functions.find:0")),
    "finish-reason-other": (t.anthropic(t.anthropic_message([], "pause_turn")), ("empty",), t.anthropic(MESSAGE)),
    "event-name-missing": rewritten(STOP, ""),
    "event-name-wrong": rewritten(STOP, "event: done\n"),
    "event-without-data": rewritten(STOP, f"event: content_block_delta\n\n{STOP}"),
    "payload-foreign": rewritten(STOP, t.chunk({"content": "!"}) + STOP),
    "done-marker": rewritten('"message_stop"}\n\n', f'"message_stop"}}\n\n{t.DONE}'),
    "event-name-omitted": (t.responses(RESPONSE), FOUND, s.responses(RESPONSE)),
    "event-omitted": responses(changed(RESPONSE, "11")),
    "part-not-added": responses(changed(RESPONSE, "8")),
    "item-id-changing": responses(changed(RESPONSE, "9.item_id", "msg_2")),
    "item-id-shared": responses(changed(RESPONSE, "14.item.id", "msg_1")),
    "item-not-streamed": responses([*RESPONSE[:14], RESPONSE[-1]]),
    "response-id-changing": responses(changed(RESPONSE, "-1.response.id", "r2")),
    "sequence-broken": responses(changed(RESPONSE, "9.sequence_number", 0)),
    "sequence-gap": responses(changed(RESPONSE, "-1.sequence_number", 99)),
    "arguments-conflict": responses(changed(RESPONSE, "-1.response.output.2.arguments", OTHER), ERROR),
    "field-omitted": responses(changed(RESPONSE, "-1.response.usage")),
    "field-value": responses(changed(RESPONSE, "-1.response.object", "chat.completion")),
    "field-misnamed": (
        t.gemini(t.candidate({"function_call": GEMINI_CALL["functionCall"]})),
        FOUND,
        t.gemini(t.candidate(GEMINI_CALL)),
    ),
    "part-mixed": (t.gemini(t.candidate({"text": "Hi", **GEMINI_CALL})), FOUND, t.gemini(t.candidate(GEMINI_CALL))),
    "frame-damaged": (s.converse(CONVERSE.response.body.replace(b"find", b"fond")), ERROR, CONVERSE),
}
