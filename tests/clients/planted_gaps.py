"""Bugs aimed at the corners of the cases, as edits to the text of `sound_client.py`."""

from clients.planted import CALLS, DATA, ECHO, FINISH, FRAGMENT, HISTORY, LOADS, PARSED, RESULT, RETURN, RUN, SENT, TEXT
from clients.styles import BY_DELTAS

NEXT = "\n" + " " * 20

TOOLS = '"function": tool} for tool in task["tools"]]'
WITHOUT_KEY = (
    "def lean(v):\n"
    "            return {k: lean(x) for k, x in v.items() if k != 'KEY'} if isinstance(v, dict) else v\n"
    "        body['tools'] = list(map(lean, body.get('tools', [])))\n        " + SENT
)
BLOCKS = '"content": self.blocks}'
TEXT_BLOCKS = 'block["text"] for block in self.blocks if block["type"] == "text"'

CHAT = {
    "guesses-that-fragments-are-cumulative": (
        FRAGMENT,
        'again = isinstance(fragment, str) and len(fragment) > len(slot["arguments"]) > 0'
        f'{NEXT}slot["arguments"] *= not (again and fragment.startswith(slot["arguments"])){NEXT}{FRAGMENT}',
    ),
    "stops-reading-arguments-once-braces-balance": (
        FRAGMENT,
        f'if 0 < slot["arguments"].count("{{") == slot["arguments"].count("}}"):{NEXT}    continue{NEXT}{FRAGMENT}',
    ),
    "skips-a-fragment-equal-to-the-last": (
        FRAGMENT,
        f'if len(fragment) > 3 and slot.get("last") == fragment:{NEXT}    continue'
        f'{NEXT}slot["last"] = fragment{NEXT}{FRAGMENT}',
    ),
    "splits-arguments-at-joined-objects": (LOADS, 'json.loads(re.sub(r"}\\s*{.*", "}", arguments or "{}"))'),
    "takes-a-fence-off-the-arguments": (LOADS, 'json.loads(re.sub("```(json)?", "", arguments or "{}"))'),
    "straightens-quotes": (LOADS, 'json.loads((arguments or "{}").replace("\\u2019", "\'"))'),
    "expands-variables-in-arguments": (
        PARSED,
        '    return {k: sys.modules["os"].path.expandvars(v) if type(v) is str else v for k, v in value.items()}\n',
    ),
    "reads-yes-and-no-as-booleans": (
        PARSED,
        '    return {k: {"yes": True, "no": False}.get(v, v) if isinstance(v, str) else v for k, v in value.items()}\n',
    ),
    "trims-string-arguments": (
        PARSED,
        "    return {k: v.strip() if isinstance(v, str) else v for k, v in value.items()}\n",
    ),
    "drops-private-keys": (PARSED, '    return {k: v for k, v in value.items() if not k.startswith("__")}\n'),
    "keeps-arguments-from-the-last-call": (
        RUN,
        "kept = {}\n        results = [(i, n, run_tool(n, dict(kept.update(a) or kept))) for i, n, a in calls]",
    ),
    "takes-equal-values-for-one-call": (
        CALLS,
        "calls = list(slots.values())\n        said = [(c['name'], c['arguments'].lower()) for c in calls]\n"
        "        exact = [(c['name'], c['arguments']) for c in calls]\n"
        "        calls = [c for n, c in enumerate(calls) if exact[said.index(said[n])] == exact[n]]",
    ),
    "pairs-results-by-tool-name": (
        "        chat.answer(results)",
        "        by_name = {n: r for _, n, r in results}\n"
        "        chat.answer([(i, n, by_name[n]) for i, n, _ in results])",
    ),
    "takes-a-tool-named-final-answer-for-the-end": (
        "        if not calls:\n",
        '        if not calls or calls[0][1] in ("final_answer", "done", "finish"):\n',
    ),
    "reads-a-stream-for-256-kib": (
        "        buffer += decoder.decode(piece)",
        '        decoder.seen = getattr(decoder, "seen", 0) + len(piece)\n'
        "        if decoder.seen > 1 << 18:\n            break\n        buffer += decoder.decode(piece)",
    ),
    "reads-10000-events": (
        "for payload in payloads:\n            if payload is None:",
        "for payload, _ in zip(payloads, range(10_000)):\n            if payload is None:",
    ),
    "unquotes-the-line": (DATA, 'data.append(__import__("html").unescape(line[5:].strip()))'),
    "takes-usage-for-the-end": (
        '            for choice in payload["choices"]:',
        '            if payload.get("usage") and self.task["stream"]:\n'
        "                ended = True\n                break\n"
        '            for choice in payload["choices"]:',
    ),
    "starts-again-at-each-role": (TEXT, 'text = piece if delta.get("role") else text + piece'),
    "ends-at-an-empty-delta": (
        FINISH,
        FINISH
        + '\n                if text and choice.get("delta") == {"content": ""}:\n                    return text, []',
    ),
    "removes-special-tokens": (RETURN, '            return re.sub(r"<\\|\\w+\\|>|</s>", "", text)\n'),
    "removes-citation-marks": (RETURN, '            return re.sub("【.*?】", "", text)\n'),
    "removes-a-role-prefix": (RETURN, '            return text.removeprefix("Assistant: ")\n'),
    "removes-a-byte-order-mark": (RETURN, '            return text.lstrip("\\ufeff")\n'),
    "mends-mojibake": (
        RETURN,
        '            try:\n                return text.encode("latin-1").decode()\n'
        "            except UnicodeError:\n                return text\n",
    ),
    "runs-a-json-answer-as-a-call": (
        "        if not calls:\n",
        '        if not calls and (found := re.search(r\'"name": ?"(\\w+)", ?"arguments": ?({.*?})\', text)):\n'
        "            calls = [('call_1', found[1], json.loads(found[2]))]\n        if not calls:\n",
    ),
    "sets-a-tool-choice-without-tools": (HISTORY, HISTORY + ', "tool_choice": "auto"'),
    "sets-stream-options-without-a-stream": (HISTORY, HISTORY + ', "stream_options": {"include_usage": True}'),
    "keeps-the-first-system-message": (
        HISTORY,
        '"messages": [m for n, m in enumerate(self.history) if m["role"] != "system" or n == 0]',
    ),
    "keeps-the-last-of-a-users-messages-in-a-row": (
        HISTORY,
        '"messages": [m for m, after in zip(self.history, [*self.history[1:], {"role": ""}])'
        ' if not m["role"] == after["role"] == "user"]',
    ),
    "falls-back-on-earlier-text": (
        RETURN,
        '            return text or getattr(chat, "before", "")\n        chat.before = text\n',
    ),
    "falls-back-on-reasoning": ('return self.message["content"], [', 'return self.message["content"] or thought, ['),
    "echoes-the-text-twice": (
        ECHO,
        'self.history += [{"role": "assistant", "content": self.message["content"]}] * bool(self.message["content"])\n'
        f"        {ECHO}",
    ),
    "cuts-long-ids": ('call["id"] or f"call_', 'call["id"][:40] or f"call_'),
    "echoes-a-cleaned-id": (RESULT, '"tool_call_id": re.sub(r"[^\\w-]", "_", call_id), "content": text}'),
    "sends-a-json-result-as-python": (
        RESULT,
        '"tool_call_id": call_id, "content": str(json.loads(text)) if text[:2] in (\'["\', "[{", "[1") else text}',
    ),
    "keeps-200-lines-of-a-result": (RESULT, '"tool_call_id": call_id, "content": "\\n".join(text.split("\\n")[:200])}'),
    "formats-the-prompt": (
        HISTORY,
        '"messages": [m | {"content": m["content"].replace("{{", "{")} for m in self.history]',
    ),
    "sends-100-tools": (TOOLS, '"function": tool} for tool in task["tools"][:100]]'),
    "drops-enums-from-schemas": (
        SENT,
        WITHOUT_KEY.replace("KEY", "enum"),
    ),
    "drops-a-property-called-title": (
        SENT,
        WITHOUT_KEY.replace("KEY", "title"),
    ),
    "forbids-calls-after-the-first-round": (
        '"messages": self.history,',
        '"messages": self.history, **({"tool_choice": "none"} if hasattr(self, "message") else {}),',
    ),
    "reruns-tools-on-a-retry": (
        "                continue\n",
        "                [RERUN[0](*each[1:]) for each in RERUN[1]]\n                continue\n",
        "    chat = PROTOCOLS[",
        "    globals()['RERUN'] = [run_tool, []]\n    chat = PROTOCOLS[",
        "        chat.answer(results)",
        "        chat.answer(results)\n        RERUN[1] = calls",
    ),
    "answers-nothing-when-retries-run-out": ('raise Failed("the connection broke again and again")', 'return "", []'),
    "answers-with-the-text-of-a-403": (
        'raise Failed(f"HTTP {status}: {words}")',
        "if status in (403, 404):\n                return words.decode(), []\n"
        '            raise Failed(f"HTTP {status}: {words}")',
    ),
    "runs-a-cut-off-call-with-no-arguments": (
        '(finish == "length" and calls) or ',
        "",
        LOADS,
        'json.loads(arguments or "{}") if arguments[-1:] in "}" else {}',
    ),
}
RESPONSES = {
    "adds-the-done-text-to-the-deltas": (
        *BY_DELTAS,
        '"response.refusal.delta"):',
        '"response.refusal.delta", "response.output_text.done"):',
        '["text"] += payload["delta"]',
        '["text"] += payload.get("delta", payload.get("text"))',
    ),
    "appends-to-the-latest-item": (
        *BY_DELTAS,
        'items[payload["output_index"]]["arguments"] +=',
        'items[max(items)]["arguments"] +=',
    ),
    "reads-the-first-part-of-a-message": ('for part in item["content"]]', 'for part in item["content"][:1]]'),
    "waits-for-completed-alone": (
        ', "response.incomplete")',
        ",)",
        'raise Failed("the stream ended before its response")',
        'return "", []',
    ),
    "echoes-only-calls-and-reasoning": (
        "self.items += self.output",
        'self.items += [each for each in self.output if each["type"] != "message"]',
    ),
    "drops-encrypted-content": (
        "self.items += self.output",
        'self.items += [{k: v for k, v in e.items() if k != "encrypted_content"} for e in self.output]',
        '"input": self.items,',
        '"input": self.items, "store": False,',
    ),
}
ANTHROPIC = {
    "joins-text-blocks-with-newlines": (f'"".join({TEXT_BLOCKS})', f'"\\n".join({TEXT_BLOCKS})'),
    "puts-thinking-last": (BLOCKS, '"content": sorted(self.blocks, key=lambda b: "thinking" in b["type"])}'),
    "trims-thinking": (
        BLOCKS,
        '"content": [b | {"thinking": b["thinking"].strip()} if "thinking" in b else b for b in self.blocks]}',
    ),
    "echoes-an-empty-text-block": (
        BLOCKS,
        '"content": self.blocks if any(b["type"] != "tool_use" for b in self.blocks)'
        ' else [{"type": "text", "text": ""}, *self.blocks]}',
    ),
    "marks-results-that-say-error": (
        '"tool_use_id": own, "content": text}',
        '"tool_use_id": own, "content": text, "is_error": "error" in text.lower()}',
    ),
    "runs-calls-at-the-token-limit": ('stop in ("max_tokens", "refusal")', 'stop == "refusal"'),
    "knows-only-the-usual-stop-reasons": (
        "if stop is None:",
        'if stop not in ("end_turn", "tool_use", "max_tokens", "refusal"):',
    ),
    "keeps-the-last-system-message": ('"\\n\\n".join(system)', "system[-1]"),
    "sends-the-system-prompt-once": (
        '        if system := [each["content"]',
        "        if system := not hasattr(self, 'blocks') and [each[\"content\"]",
    ),
}
GEMINI = {
    "wants-args": ('call.get("args", {})', 'call["args"]'),
    "keeps-the-last-chunk": ("self.parts += candidate", "self.parts = candidate"),
    "answers-under-the-first-name": ('{"id": own, "name": name,', '{"id": own, "name": results[0][1],'),
    "sends-a-bare-result": ('{"output": text}', "text"),
    "calls-the-model-assistant": (
        '{"role": "model", "parts": self.parts}',
        '{"role": "assistant", "parts": self.parts}',
    ),
    "takes-any-ending-for-stop": ('if reason not in ("STOP", "MAX_TOKENS"):', "if reason is None:"),
}
BUGS = {"openai-chat": CHAT, "openai-responses": RESPONSES, "anthropic": ANTHROPIC, "gemini": GEMINI}
