"""The model families: how each says a case, and what makes a server use its parser for it.

A call's markup is the dialect's, in `wire/text`. A family adds what stands around it and which pieces are one token.
"""

from dataclasses import dataclass, replace

from wireproof.parsers.cases import CASES, CLOSING_MARKER, Sample
from wireproof.parsers.weights import Markers
from wireproof.wire.text.dialects import DIALECTS, Dialect


@dataclass(frozen=True)
class Family:
    dialect: Dialect
    markers: Markers
    # The model's settings in Ollama.
    ollama: dict[str, str]
    # The name of its published chat template in the pinned package, which llama.cpp derives its parser from.
    template: str
    closing_marker: str = "</tool_call>"
    # Each of these is a layout around one `{}`. With None, the family has no way to say it.
    reasoning: str | None = None
    text_before_call: str | None = "{}"
    text_alone: str = "{}"
    parallel: bool = True
    # The case `template-spelling`.
    template_spelling: str | None = None

    def case(self, name: str) -> Sample:
        case = CASES[name]
        text = case.calls[0][1].get("text") if case.calls else None
        if not isinstance(text, str) or CLOSING_MARKER not in text:
            return case
        return replace(case, calls=((case.calls[0][0], {"text": text.replace(CLOSING_MARKER, self.closing_marker)}),))

    def say(self, name: str) -> str | None:
        """The model's whole text for a case, or None if the family cannot say it."""
        if name == "template-spelling":
            return self.template_spelling
        case = self.case(name)
        parts = [
            (case.reasoning, self.reasoning),
            (case.text, self.text_before_call if case.calls else self.text_alone),
        ]
        if any(part and not layout for part, layout in parts) or (len(case.calls) > 1 and not self.parallel):
            return None
        words = "".join(layout.format(part) for part, layout in parts if part and layout)
        calls = self.dialect.write(case.calls) if case.calls else ""
        return (words + calls).removesuffix(self.markers.end)

    def opens_reasoning(self, prompt: str) -> bool:
        return bool(self.reasoning) and prompt.rstrip().endswith(self._around_reasoning[0].strip())

    def after_opener(self, text: str) -> str:
        """The same reply where the prompt has opened the reasoning, which the model must then close."""
        opener, closer = self._around_reasoning
        return text.removeprefix(opener) if text.startswith(opener) else closer + text

    @property
    def _around_reasoning(self) -> tuple[str, str]:
        return (self.reasoning or "").partition("{}")[::2]


def _built_in(renderer: str, parser: str = "") -> dict[str, str]:
    return {"renderer": renderer, "parser": parser or renderer}


def _go_template(turn: str = "", parser: str = "") -> dict[str, str]:
    """For a family with no renderer in Ollama. Its generic parsers look for the markers that `turn` shows."""
    return {"template": "{{ .Tools }}{{ range .Messages }}{{ .Content }}" + turn + "{{ end }}\n", "parser": parser}


def _go_calls(dialect: Dialect, key: str) -> str:
    body = '{"name": "{{ .Function.Name }}", "' + key + '": {{ .Function.Arguments }}}'
    return "{{ if .ToolCalls }}{{ range .ToolCalls }}" + dialect.call.format(body=body) + "{{ end }}{{ end }}"


_THINK = "<think>{}</think>"
_QWEN = Markers("<|im_end|>", special="<|im_start|>", plain="<tool_call> </tool_call> <think> </think>")
_NEXT_MESSAGE = "<|end|><|start|>assistant"

FAMILIES = {
    "lfm": Family(
        DIALECTS["lfm"],
        Markers("<|im_end|>", "<|im_start|> <|tool_call_start|> <|tool_call_end|>", "<think> </think>"),
        _built_in("lfm2-thinking"),
        "lfm2_v2",
        closing_marker="<|tool_call_end|>",
        reasoning=_THINK,
        template_spelling=r"<|tool_call_start|>[pair(a='it\'s', b='two')]<|tool_call_end|>",
    ),
    "hermes": Family(
        DIALECTS["hermes"],
        _QWEN,
        _go_template(_go_calls(DIALECTS["hermes"], "arguments")),
        "qwen2_5",
        text_before_call="{}\n",
    ),
    "qwen3": Family(
        DIALECTS["hermes"],
        _QWEN,
        _built_in("qwen3-vl-instruct", "qwen3-thinking"),
        "qwen3",
        reasoning="<think>\n{}\n</think>\n\n",
        text_before_call="{}\n",
    ),
    "qwen3-coder": Family(
        DIALECTS["qwen-xml"], _QWEN, _built_in("qwen3-coder"), "qwen3_coder", text_before_call="{}\n\n"
    ),
    "llama3": Family(
        DIALECTS["llama-3"],
        Markers("<|eot_id|>", "<|start_header_id|> <|end_header_id|> <|python_tag|>"),
        _go_template(_go_calls(DIALECTS["llama-3"], "parameters")),
        "llama3_1",
        text_before_call=None,
        parallel=False,
    ),
    "mistral": Family(
        DIALECTS["mistral"],
        Markers("</s>", "[INST] [/INST] [TOOL_CALLS] [ARGS] [THINK] [/THINK]"),
        _go_template("{{ if .Thinking }}[THINK]{{ .Thinking }}[/THINK]{{ end }}", parser="ministral"),
        "mistral_medium_3_5",
        closing_marker="[TOOL_CALLS]",
        reasoning="[THINK]{}[/THINK]",
    ),
    "deepseek": Family(
        DIALECTS["deepseek-v3.1"],
        Markers(
            "<｜end▁of▁sentence｜>",
            plain="<｜tool▁calls▁begin｜> <｜tool▁call▁begin｜> <｜tool▁sep｜> <｜tool▁call▁end｜> "
            "<｜tool▁calls▁end｜> <think> </think>",
        ),
        _built_in("deepseek3.1", "deepseek3"),
        # The makers' own takes arguments only as text, from which llama.cpp derives a grammar that forbids JSON.
        "deepseekv3_v5_training",
        closing_marker="<｜tool▁call▁end｜>",
        reasoning=_THINK,
    ),
    "glm": Family(
        DIALECTS["glm"],
        Markers(
            "<|observation|>",
            "<|user|> <|assistant|>",
            "<tool_call> </tool_call> <arg_key> </arg_key> <arg_value> </arg_value> <think> </think>",
        ),
        _built_in("glm-4.7"),
        "glm4_7",
        reasoning=_THINK,
    ),
    "harmony": Family(
        replace(DIALECTS["harmony"], block="{calls}"),
        Markers("<|call|>", "<|start|> <|channel|> <|constrain|> <|message|> <|end|> <|return|>"),
        _go_template(parser="harmony"),
        "gptoss",
        reasoning="<|channel|>analysis<|message|>{}" + _NEXT_MESSAGE,
        text_before_call="<|channel|>commentary<|message|>{}" + _NEXT_MESSAGE,
        text_alone="<|channel|>final<|message|>{}",
        parallel=False,
        template_spelling=""" to=functions.pair<|channel|>commentary json<|message|>{"a": "it's", "b": "two"}""",
    ),
    "gemma": Family(
        DIALECTS["gemma-4"],
        Markers("<turn|>", "<|turn>", '<|tool_call> <tool_call|> <|"|> <|channel> <channel|>'),
        _built_in("gemma4"),
        "gemma4_v5",
        closing_marker="<tool_call|>",
        reasoning="<|channel>thought\n{}\n<channel|>",
    ),
}
