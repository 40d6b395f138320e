"""Other sound ways to write a client, as edits to the text of `sound_client.py`. None may raise an alarm."""

from clients.planted import ECHO, PARSED, RESULT, RETURN, RUN, SENT, SPLIT

BY_DELTAS = (
    "        response = None\n",
    "        response, items = None, {}\n",
    """                response = payload["response"]
""",
    """                response = {**payload["response"], "output": list(items.values())}
            elif payload and payload["type"] == "response.output_item.added":
                items[payload["output_index"]] = payload["item"]
            elif payload and payload["type"] == "response.function_call_arguments.delta":
                items[payload["output_index"]]["arguments"] += payload["delta"]
            elif payload and payload["type"] in ("response.output_text.delta", "response.refusal.delta"):
                message = items[payload["output_index"]]
                message["content"] = message.get("content") or [{"type": "output_text", "text": ""}]
                message["content"][0]["text"] += payload["delta"]
            elif payload and payload["type"] == "response.output_item.done" and payload["item"]["type"] != "message":
                built = items.get(payload["output_index"], {}).get("arguments")
                items[payload["output_index"]] = payload["item"] | ({"arguments": built} if built else {})
""",
)
CONTINUES = (
    '"input": self.items,',
    '"input": self.items, "previous_response_id": getattr(self, "reply_id", None),',
    "self.items += self.output",
    "self.items = []",
)
ANY = {
    "never-retries": ("for retries_left in (2, 1, 0):", "for retries_left in (0,):"),
    "allows-eight-rounds": ("MOST_ROUNDS = 20", "MOST_ROUNDS = 8"),
    "sorts-keys": (PARSED, "    return dict(sorted(value.items()))\n"),
    "runs-tools-in-any-order": (RUN, RUN.replace("in calls]", "in calls[::-1]][::-1]")),
    "raises-on-no-answer": (RETURN, '            if not text:\n                raise Failed("no answer")\n' + RETURN),
    "ends-lines-only-at-lf": (SPLIT, 're.split("\\r?\\n", buffer.removesuffix("\\r"))'),
    "sends-indented-utf-8": (SENT, "sent = json.dumps(body, ensure_ascii=False, indent=2).encode()"),
    "answers-with-all-that-was-said": (
        "        if not calls:\n" + RETURN,
        '        vars(chat).setdefault("said", []).append(text)\n'
        '        if not calls:\n            return "\\n".join(filter(None, chat.said))\n',
    ),
}
CHAT = {
    "results-in-another-order": ("for call_id, _, text in results]", "for call_id, _, text in reversed(results)]"),
    "renames-ids": ('call["id"] or f"call_', 'f"call_'),
    "sends-null-for-no-text": (
        ECHO,
        'self.history.append({**self.message, "content": self.message["content"] or None})',
    ),
    "sends-parts": (RESULT, '"tool_call_id": call_id, "name": _, "content": [{"type": "text", "text": text}]}'),
    "writes-arguments-again": ('c["arguments"] or "{}"}', 'json.dumps(parsed(c["arguments"]), indent=1)}'),
    "raises-on-a-cut-off-answer": ('(finish == "length" and calls)', 'finish in ("length", "content_filter")'),
    "sets-options": (
        '"messages": self.history,',
        '"messages": self.history, "temperature": 0,'
        ' **({"stream_options": {"include_usage": True}} if task["stream"] else {}),',
    ),
    "says-developer": (
        'task, list(task["messages"])\n\n    def request(self):\n        task = self.task\n        body',
        'task, [m | {"role": "developer"} if m["role"] == "system" and not task["provider"] else m'
        ' for m in task["messages"]]\n\n    def request(self):\n        task = self.task\n        body',
    ),
}
RESPONSES = {
    "reads-deltas": BY_DELTAS,
    "previous-response-id": CONTINUES,
    "item-references": (
        "self.items += self.output",
        'self.items += [{"type": "item_reference", "id": e["id"]} for e in self.output]',
    ),
    "sends-instructions": (
        '"input": self.items,',
        '"input": [e for e in self.items if e.get("role") != "system"],'
        ' "instructions": "".join(e["content"] for e in self.items if e.get("role") == "system") or None,',
    ),
}
ANTHROPIC = {
    "sends-blocks": (
        '"tool_use_id": own, "content": text}',
        '"tool_use_id": own, "is_error": False, "content": [{"type": "text", "text": text}] if text else []}',
    ),
    "marks-the-cache": (
        '"\\n\\n".join(system)',
        '[{"type": "text", "text": each, "cache_control": {"type": "ephemeral"}} for each in system]',
    ),
}
GEMINI = {
    "names-the-result": ('{"output": text}', '{"result": text}'),
    "wraps-the-result": ('{"output": text}', '{"name": name, "content": text}'),
    "sends-no-id": ('{"id": own, "name": name,', '{**({"id": own} if own else {}), "name": name,'),
    "spells-keys-with-underscores": (
        *('"systemInstruction"', '"system_instruction"', '"functionDeclarations"', '"function_declarations"'),
        *('"functionResponse"', '"function_response"'),
    ),
}
STYLES = {"openai-chat": ANY | CHAT, "openai-responses": RESPONSES, "anthropic": ANTHROPIC, "gemini": GEMINI}
