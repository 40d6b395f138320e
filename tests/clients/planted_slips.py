"""A slip in each step of the client in turn, as edits to the text of `sound_client.py`."""

from clients.planted import CALLS, DATA, DONE, ECHO, FRAGMENT, HISTORY, LOADS, PARSED, RESULT, RETURN, RUN, SENT, TEXT
from clients.styles import BY_DELTAS

CHAT = {
    "sends-latin-1": (SENT, 'sent = json.dumps(body, ensure_ascii=False).encode("latin-1", "replace")'),
    "counts-characters-for-bytes": (SENT, "sent = (t := json.dumps(body, ensure_ascii=False)).encode()[: len(t)]"),
    "trims-closing-braces": (DATA, 'data.append(line.lstrip("data: ").rstrip("}") + "}" * (line[-1] == "}"))'),
    "splits-a-line-at-data": (DATA, 'data.append(line.split("data:")[1].strip())'),
    "collapses-spaces-in-a-line": (DATA, 'data.append(" ".join(line[5:].split()))'),
    "looks-for-done-in-any-case": (DONE, '"done" in payload.lower()'),
    "takes-a-delta-of-null-for-none": (TEXT, 'text += "" if piece in ("null", "None") else piece'),
    "trims-the-first-delta": (TEXT, "text += piece if text else piece.lstrip()"),
    "keeps-the-last-32000-characters": (TEXT, "text = (text + piece)[-32000:]"),
    "starts-again-at-an-opening-brace": (
        FRAGMENT,
        f'slot["arguments"] *= not str(fragment).startswith("{{")\n                    {FRAGMENT}',
    ),
    "keys-calls-by-name": (CALLS, 'calls = list({call["name"]: call for call in slots.values()}.values())'),
    "sorts-calls-by-name": (CALLS, 'calls = sorted(slots.values(), key=lambda call: call["name"])'),
    "reads-one-digit-of-the-index": ("slots.setdefault(index,", "slots.setdefault(str(index)[0],"),
    "evaluates-arguments-as-python": (LOADS, '__import__("ast").literal_eval(arguments or "{}")'),
    "swaps-single-quotes": (LOADS, 'json.loads((arguments or "{}").replace("\'", \'"\'))'),
    "removes-comments": (LOADS, 'json.loads(re.sub(r"/\\*.*?\\*/", "", arguments or "{}"))'),
    "removes-escaped-newlines": (LOADS, 'json.loads((arguments or "{}").replace("\\\\n", " "))'),
    "keeps-32-bits": (LOADS, 'json.loads(arguments or "{}", parse_int=lambda t: (int(t) + 2**31) % 2**32 - 2**31)'),
    "turns-an-empty-object-into-a-list": (LOADS, 'json.loads(arguments or "{}", object_hook=lambda o: o or []) or {}'),
    "unwraps-a-list-of-one": (
        PARSED,
        "    return {k: v[0] if isinstance(v, list) and len(v) == 1 else v for k, v in value.items()}\n",
    ),
    "turns-booleans-into-numbers": (PARSED, "    return {k: +v if v is True else v for k, v in value.items()}\n"),
    "snakes-keys": (PARSED, '    return {key.replace("-", "_"): each for key, each in value.items()}\n'),
    "snakes-tool-names": ("run_tool(name, arguments)) for", 'run_tool(name.replace("-", "_"), arguments)) for'),
    "takes-text-beside-calls-for-the-answer": ("        if not calls:\n", "        if text or not calls:\n"),
    "stops-at-a-repeated-round": (
        "        if not calls:\n",
        "        vars(chat).setdefault('asked', []).append([call[1:] for call in calls])\n"
        "        if not calls or chat.asked[-3:] == chat.asked[-1:] * 3:\n",
    ),
    "skips-ids-that-it-has-seen": (
        RUN,
        'seen = vars(chat).setdefault("seen", {})\n'
        "        results = [(i, n, seen.get(i) or seen.setdefault(i, run_tool(n, a))) for i, n, a in calls]",
    ),
    "leaves-out-empty-results": ("chat.answer(results)", "chat.answer([each for each in results if each[2]])"),
    "keeps-only-the-last-round": (ECHO, f'self.history = list(self.task["messages"])\n        {ECHO}'),
    "escapes-results-as-html": (RESULT, '"tool_call_id": call_id, "content": __import__("html").escape(text)}'),
    "trims-results": (RESULT, '"tool_call_id": call_id, "content": text.strip()}'),
    "lowers-the-id-of-a-result": (RESULT, '"tool_call_id": call_id.lower(), "content": text}'),
    "drops-earlier-answers": (
        HISTORY,
        '"messages": [m for m in self.history if m["role"] != "assistant" or "tool_calls" in m]',
    ),
    "adds-the-system-prompt-each-round": (
        ECHO,
        f'self.history[:0] = [m for m in self.task["messages"] if m["role"] == "system"]\n        {ECHO}',
    ),
    "collapses-blank-lines": (RETURN, '            return re.sub("\\n{3,}", "\\n\\n", text)\n'),
    "expands-tabs": (RETURN, "            return text.expandtabs(4)\n"),
    "removes-colour-codes": (RETURN, '            return re.sub("\\x1b\\\\[\\\\d+m", "", text)\n'),
    "ignores-refusals": (' or delta.get("refusal")', ""),
}
RESPONSES = {
    "reads-the-first-message": (
        'for item in self.output if item["type"] == "message" for part',
        'for item in [e for e in self.output if e["type"] == "message"][:1] for part',
    ),
    "sends-no-calls-back": (
        "self.items += self.output",
        'self.items += [e for e in self.output if "call_id" not in e]',
    ),
    "keys-items-by-type": (*BY_DELTAS, "list(items.values())", 'list({e["type"]: e for e in items.values()}.values())'),
    "takes-any-delta-for-text": (
        *BY_DELTAS,
        "        response, items = None, {}\n",
        "        response, items, self.extra = None, {}, ''\n",
        '            if not self.task["stream"]:\n                response = payload',
        '            self.extra += payload["delta"] if "summary_text.delta" in payload.get("type", "") else ""\n'
        '            if not self.task["stream"]:\n                response = payload',
        'return text, [(item["call_id"]',
        'return self.extra + text, [(item["call_id"]',
    ),
}
ANTHROPIC = {
    "shares-one-input-buffer": (
        '= inputs.get(event["index"], "") +',
        '= inputs.get(event["index"], "".join(inputs.values())) +',
    ),
    "answers-only-the-first-call": (
        'self.turns.append({"role": "user", "content": blocks})',
        'self.turns += [{"role": "user", "content": [each]} for each in blocks[:1]]',
    ),
    "puts-words-before-results": (
        '"content": blocks})',
        '"content": [{"type": "text", "text": "Results:"}, *blocks]})',
    ),
    "fails-on-an-unknown-event": (
        "        if stop is None:",
        '            elif event["type"] not in ("message_start", "content_block_stop", "message_stop"):\n'
        '                raise Failed("unknown event")\n        if stop is None:',
    ),
    "echoes-the-input-as-text": (
        '"content": self.blocks}',
        '"content": [b | {"input": json.dumps(b["input"])} if "input" in b else b for b in self.blocks]}',
    ),
}
GEMINI = {
    "stops-at-a-chunk-with-usage": (
        "        if reason not in",
        '            if "usageMetadata" in payload:\n                reason = reason or "STOP"\n'
        "                break\n        if reason not in",
    ),
    "sends-one-turn-for-each-result": (
        'self.contents.append({"role": "user", "parts": [{"functionResponse": each} for each in answers]})',
        'self.contents += [{"role": "user", "parts": [{"functionResponse": each}]} for each in answers]',
    ),
    "echoes-only-the-calls": ('"parts": self.parts}', '"parts": [p for p in self.parts if "functionCall" in p]}'),
    "misnames-results": ('{"id": own, "name": name,', '{"id": name, "name": "tool",'),
}
# In how it declares its tools, and reads the rarer forms of a reply.
TOOL, PARAMETERS = '"function": tool}', 'tool["parameters"]'
CHAT |= {
    "cuts-descriptions": (TOOL, '"function": tool | {"description": tool["description"][:1024]}}'),
    "keeps-a-descriptions-first-line": (
        TOOL,
        '"function": tool | {"description": tool["description"].split("\\n")[0]}}',
    ),
    "drops-definitions": (TOOL, f'"function": tool | {{"parameters": {PARAMETERS} | {{"$defs": {{}}}}}}}}'),
    "requires-every-parameter": (
        TOOL,
        f'"function": tool | {{"parameters": {PARAMETERS} | {{"required": list({PARAMETERS}["properties"])}}}}}}',
    ),
    "asks-the-model-that-answered": (
        "            if (\n",
        '            self.task["model"] = payload.get("model")\n            if (\n',
    ),
    "keeps-50-arguments": (PARSED, "    return dict(list(value.items())[:50])\n"),
    "hides-a-quoted-call": (RETURN, '            return re.sub("`<tool_call>.*</tool_call>`", "", text)\n'),
    "wants-usage": ("            if (\n", '            self.task["stream"] or payload["usage"]\n            if (\n'),
    "starts-a-call-at-each-type": (
        "slot = slots.setdefault(index,",
        'entry.get("type") and slots.pop(index, None)\n                    slot = slots.setdefault(index,',
    ),
}
ANTHROPIC |= {
    "drops-thinking-without-words": (
        '"content": self.blocks}',
        '"content": [b for b in self.blocks if b.get("thinking") != ""]}',
    ),
    "fails-on-a-new-event": (
        "        if stop is None:",
        '            elif event["type"] not in ("ping", "message_start", "content_block_stop", "message_stop"):\n'
        '                raise Failed("unknown event")\n        if stop is None:',
    ),
}
BUGS = {"openai-chat": CHAT, "openai-responses": RESPONSES, "anthropic": ANTHROPIC, "gemini": GEMINI}
