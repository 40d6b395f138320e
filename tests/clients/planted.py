"""Everyday bugs, as edits to the text of `sound_client.py`: an old text and its new one, in turns."""

DECODE = "buffer += decoder.decode(piece)"
SPLIT = 're.split("\\r\\n|\\r|\\n", buffer.removesuffix("\\r"))'
DATA = 'data.append(line[5:].removeprefix(" "))'
DONE = 'payload == "[DONE]"'
LOADS = 'json.loads(arguments or "{}")'
PARSED = "    return value\n"
TEXT = "text += piece"
FRAGMENT = 'slot["arguments"] += fragment if isinstance(fragment, str) else json.dumps(fragment)'
CALLS = "calls = list(slots.values())"
INDEX = 'index = entry.get("index", place) if self.task["stream"] else place'
ENTRIES = "enumerate([pieces] if isinstance(pieces, dict) else pieces)"
ECHO = "self.history.append(self.message)"
RESULT = '"tool_call_id": call_id, "content": text}'
HISTORY = '"messages": self.history'
RETURN = "            return text\n"
RUN = "results = [(call_id, name, run_tool(name, arguments)) for call_id, name, arguments in calls]"
SENT = "sent = json.dumps(body).encode()"
FINISH = 'finish = choice.get("finish_reason") or finish'
START = 'text, thought, slots, finish, ended = "", "", {}, None, not self.task["stream"]'

CHAT = {
    "decodes-each-read-alone": (DECODE, 'buffer += piece.decode(errors="replace")'),
    "decodes-as-latin-1": ('getincrementaldecoder("utf-8")', 'getincrementaldecoder("latin-1")'),
    "drops-the-end-of-a-read": ("buffer += held", 'buffer = ""'),
    "splits-lines-at-u2028": (SPLIT, 're.split("\\r\\n|[\\r\\n\\u2028\\x85]", buffer.removesuffix("\\r"))'),
    "knows-only-lf": (SPLIT, 'buffer.removesuffix("\\r").split("\\n")'),
    "reads-a-torn-crlf-as-two-lines": (
        'held = "\\r" if buffer.endswith("\\r") else ""',
        'held, buffer = "", buffer + "\\r" * buffer.endswith("\\r")',
    ),
    "caps-a-line-at-64-kib": ("yield from lines", "yield from (line[:65536] for line in lines)"),
    "caps-a-body-at-1-mib": ('json.loads(b"".join(reads))', 'json.loads(b"".join(reads)[: 1 << 20])'),
    "cuts-six-characters": (DATA, "data.append(line[6:])"),
    "removes-every-data-prefix": (DATA, 'data.append(line.replace("data:", "").strip())'),
    "keeps-the-last-data-line": (DATA, "data = [line[5:].strip()]"),
    "parses-comments": ('elif line.startswith("error:"):', "elif line:"),
    "looks-for-done-anywhere": (DONE, '"[DONE]" in payload'),
    "looks-for-error-anywhere": ('payload.get("error")', "'\"error\"' in json.dumps(payload)"),
    "ignores-error-events": (
        'payload.get("error") or ',
        "",
        "if payload is None:",
        'if payload and "error" in payload:\n                continue\n            if payload is None:',
    ),
    "takes-the-first-choice-for-granted": (
        'for choice in payload["choices"]:',
        'for choice in [payload["choices"][0]]:',
    ),
    "stops-at-the-finish-reason": (
        FINISH,
        FINISH + "\n                if finish and self.task['stream']:\n                    continue",
    ),
    "takes-text-or-calls": (
        'pieces = delta.get("tool_calls") or []',
        'pieces = [] if piece and self.task["stream"] else delta.get("tool_calls") or []',
    ),
    "skips-blank-deltas": (TEXT, 'text += piece if piece.strip() else ""'),
    "skips-repeated-deltas": (TEXT, 'text += "" if len(piece) > 1 and text.endswith(piece) else piece'),
    "guesses-that-deltas-are-cumulative": (TEXT, "text = piece if text and piece.startswith(text) else text + piece"),
    "puts-reasoning-in-the-text": (TEXT, 'text += piece or delta.get("reasoning_content") or ""'),
    "strips-the-answer": (RETURN, "            return text.strip()\n"),
    "normalises-newlines": (RETURN, '            return text.replace("\\r\\n", "\\n")\n'),
    "normalises-unicode": (RETURN, '            return __import__("unicodedata").normalize("NFC", text)\n'),
    "unescapes-twice": (RETURN, '            return text.replace("\\\\n", "\\n")\n'),
    "strips-argument-fragments": (
        FRAGMENT,
        'slot["arguments"] += fragment.strip() if isinstance(fragment, str) else json.dumps(fragment)',
    ),
    "skips-a-fragment-of-braces": (
        FRAGMENT,
        f'fragment = "" if fragment == "{{}}" else fragment\n                    {FRAGMENT}',
    ),
    "drops-the-first-fragment": (
        FRAGMENT,
        f'fragment = "" if entry.get("id") and self.task["stream"] else fragment\n                    {FRAGMENT}',
    ),
    "appends-to-the-latest-call": (
        INDEX,
        'index = len(slots) - (not entry.get("id")) if self.task["stream"] else place',
    ),
    "reads-one-entry-of-a-delta": (
        ENTRIES,
        'enumerate([pieces] if isinstance(pieces, dict) else pieces[: 1 if self.task["stream"] else None])',
    ),
    "sorts-indexes-as-text": (CALLS, "calls = [slots[index] for index in sorted(slots, key=str)]"),
    "has-room-for-16-calls": (CALLS, "calls = list(slots.values())[:16]"),
    "sorts-calls-by-id": (CALLS, 'calls = sorted(slots.values(), key=lambda call: call["id"])'),
    "runs-identical-calls-once": (
        CALLS,
        'calls = list({(c["name"], c["arguments"]): c for c in slots.values()}.values())',
    ),
    "keys-calls-by-a-short-id": (CALLS, 'calls = list({c["id"][:32] or n: c for n, c in slots.items()}.values())'),
    "overwrites-the-id-with-null": (
        'slot["id"] or entry.get("id") or ""',
        'entry.get("id", slot["id"])',
        'call["id"] or f"call_{len(self.history)}_{number}"',
        'call["id"]',
    ),
    "keeps-text-from-the-last-round": (
        START,
        START + '\n        text = getattr(self, "message", {}).get("content", "")',
    ),
    "keeps-calls-from-the-last-case": (
        START,
        START + '\n        slots = Chat.read.__dict__.setdefault("slots", slots) if self.task["stream"] else slots',
    ),
    "drops-falsy-arguments": (PARSED, "    return {key: each for key, each in value.items() if each}\n"),
    "drops-null-arguments": (PARSED, "    return {key: each for key, each in value.items() if each is not None}\n"),
    "reads-integers-as-floats": (LOADS, 'json.loads(arguments or "{}", parse_int=float)'),
    "rounds-floats": (LOADS, 'json.loads(arguments or "{}", parse_float=lambda text: round(float(text), 10))'),
    "repairs-python-literals": (
        LOADS,
        'json.loads((arguments or "{}").replace("True", "true").replace("None", "null"))',
    ),
    "repairs-trailing-commas": (LOADS, 'json.loads(re.sub(r",\\s*([}\\]])", r"\\1", arguments or "{}"))'),
    "turns-digits-into-numbers": (
        PARSED,
        "    return {k: int(v) if isinstance(v, str) and v.isdigit() else v for k, v in value.items()}\n",
    ),
    "lowers-keys": (PARSED, "    return {key.lower(): each for key, each in value.items()}\n"),
    "unwraps-an-arguments-key": (PARSED, '    return value["arguments"] if list(value) == ["arguments"] else value\n'),
    "skips-calls-without-arguments": (RUN, RUN[:-1] + " if arguments]"),
    "finds-a-tool-by-prefix": (
        "run_tool(name, arguments)) for",
        'run_tool(next(t["name"] for t in task["tools"] if name.startswith(t["name"])), arguments)) for',
    ),
    "caches-results-across-rounds": (
        RUN,
        'seen = vars(chat).setdefault("seen", {})\n'
        "        results = [(i, n, seen.get(repr((n, a))) or run_tool(n, a)) for i, n, a in calls]\n"
        "        seen.update({repr(c[1:]): r[2] for c, r in zip(calls, results)})",
    ),
    "drops-the-text-beside-calls": (ECHO, 'self.history.append({**self.message, "content": None})'),
    "echoes-arguments-as-an-object": ('"arguments": c["arguments"] or "{}"}', '"arguments": parsed(c["arguments"])}'),
    "echoes-no-type": ('{"id": c["id"], "type": "function", ', '{"id": c["id"], '),
    "encodes-results-twice": (RESULT, '"tool_call_id": call_id, "content": json.dumps(text)}'),
    "truncates-results": (RESULT, '"tool_call_id": call_id, "content": text[:50_000]}'),
    "replaces-an-empty-result": (RESULT, '"tool_call_id": call_id, "content": text or None}'),
    "keeps-100-messages": (HISTORY, '"messages": self.history[-100:]'),
    "drops-repeated-messages": (
        HISTORY,
        '"messages": [m for n, m in enumerate(self.history) if m not in self.history[:n]]',
    ),
    "forgets-the-tools": (
        '        if task["tools"]:\n            body["tools"] = [{"type"',
        '        if task["tools"] and not hasattr(self, "message"):\n            body["tools"] = [{"type"',
    ),
    "sends-ascii-only": (SENT, 'sent = json.dumps(body, ensure_ascii=False).encode("ascii", "ignore")'),
    "stops-after-ten-rounds-in-silence": (
        "MOST_ROUNDS = 20",
        "MOST_ROUNDS = 10",
        'raise Failed("too many rounds")',
        "return text",
    ),
    "allows-five-rounds": ("MOST_ROUNDS = 20", "MOST_ROUNDS = 5"),
    "takes-a-cut-stream-for-whole": ("if not (finish or ended) or ", "if "),
    "closes-cut-off-arguments": (
        '(finish == "length" and calls) or ',
        "",
        LOADS,
        'json.loads((arguments or "{").removesuffix("}") + "}")',
    ),
    "never-looks-at-the-status": (
        "if status >= 400:",
        "if status >= 600:",
        'payload.get("error") or ',
        "",
        '"choices" not in payload',
        "False",
    ),
    "answers-with-a-later-error": (
        "text, calls = ask(task, chat)",
        "try:\n            text, calls = ask(task, chat)\n"
        "        except Failed as error:\n            if _:\n                return str(error)\n            raise",
    ),
    "retries-with-the-results-twice": (
        "                continue\n",
        '                chat.history += chat.history[-1:] * (chat.history[-1]["role"] == "tool")\n'
        "                continue\n",
    ),
    "wants-the-exact-content-type": ('kind.partition(";")[0]', "kind"),
}
RESPONSES = {
    "reads-the-first-item": ('response["id"], response["output"]', 'response["id"], response["output"][:1]'),
    "drops-reasoning-items": (
        "self.items += self.output",
        'self.items += [each for each in self.output if each["type"] != "reasoning"]',
    ),
    "answers-the-item-id": ('(item["call_id"], item["name"]', '(item["id"], item["name"]'),
}
ANTHROPIC = {
    "drops-thinking": (
        '"content": self.blocks}',
        '"content": [b for b in self.blocks if "thinking" not in b["type"]]}',
    ),
    "drops-redacted-thinking": ('"content": self.blocks}', '"content": [b for b in self.blocks if "data" not in b]}'),
    "ignores-the-signature-delta": ('{"text", "thinking", "signature"}', '{"text", "thinking"}'),
    "reads-the-first-text-block": (
        '"".join(block["text"] for block in self.blocks if block["type"] == "text")',
        'next((b["text"] for b in self.blocks if "text" in b), "")',
    ),
    "parses-an-empty-input": (
        '            if written:\n                blocks[index]["input"] = parsed(written)',
        "            if 'input' in blocks[index]:\n                blocks[index]['input'] = json.loads(written)",
    ),
}
GEMINI = {
    "drops-the-thought-signature": (
        '"parts": self.parts}',
        '"parts": [{k: v for k, v in p.items() if k != "thoughtSignature"} for p in self.parts]}',
    ),
    "shows-thoughts": (' if not part.get("thought")', ""),
    "reverses-results": ("for each in answers]", "for each in reversed(answers)]"),
    "reads-the-first-part": ('.get("parts", [])', '.get("parts", [])[:1]'),
}
BUGS = {"openai-chat": CHAT, "openai-responses": RESPONSES, "anthropic": ANTHROPIC, "gemini": GEMINI}
