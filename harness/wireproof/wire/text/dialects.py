"""The markup that model families write their calls in. One row both writes a dialect and reads it.

The layouts follow each family's published chat template, or the servers' parsers where the template writes no calls.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from wireproof.wire.lfm.calls import Call
from wireproof.wire.lfm.prompt import CALL_END, CALL_START
from wireproof.wire.text.layout import Cursor, Frame, closers, source
from wireproof.wire.text.notations import Gemma, JsonArguments, JsonCalls, Notation, Python
from wireproof.wire.text.tags import Elements, Tags


@dataclass(frozen=True)
class Dialect:
    """`call` lays out a call around its `{body}`, or all the calls if the notation lists them.

    `block` goes around all the `{calls}`, or around each if it is not `shared`. A reader does without it, as models do.
    """

    label: str
    call: str
    notation: Notation
    block: str = "{calls}"
    shared: bool = True
    between: str = ""
    # How it starts where the layouts do not show that: in another spelling, or inside the body.
    also: tuple[str, ...] = ()

    def write(self, calls: Sequence[Call]) -> str:
        lists = "{name}" not in self.call and any(getattr(self.notation, "listed", ()))
        written = [
            self.call.format(
                name=group[0][0], body=self.notation.write(group), position=at, number=at + 1, id=f"call{at:05}"
            )
            for at, group in enumerate([calls] if lists else [[call] for call in calls])
        ]
        blocks = [self.between.join(written)] if self.shared else written
        return self.between.join(self.block.format(calls=each) for each in blocks)

    def read(self, cursor: Cursor) -> list[Call]:
        """The calls at the cursor, or none if the text there is not in this dialect."""
        start = cursor.at
        calls: list[Call] = []
        opened = self._opening and cursor.take(self._opening)
        while head := self._take_head(cursor):
            cursor.name = cursor.declared(head.groupdict().get("name", ""))
            if head.groupdict().get("empty"):
                calls.append((cursor.name, {}))
                continue
            calls += [(cursor.declared(name), each) for name, each in self.notation.read(cursor, self._frame)]
            for closer in closers(self.call.partition("{body}")[2]):
                cursor.take(closer)
            if not opened:
                break
        if not calls:
            cursor.at = start
        elif (
            opened and self.block_closers and not cursor.sees("|".join([*self.block_closers, self._opening, "[^<]|$"]))
        ):
            raise ValueError("a later call in the block cannot be read")
        return calls

    def _take_head(self, cursor: Cursor) -> re.Match[str] | None:
        start = cursor.at
        head = cursor.take(self._head)
        if head and (head.groupdict().get("empty") or cursor.sees(self.notation.starts(self._frame))):
            return head
        cursor.at = start
        return None

    @cached_property
    def openers(self) -> list[str]:
        """The fixed text that it can start with."""
        starts = (re.split(r"\{|\s|(?<=>)(?!\[)", layout.lstrip(), maxsplit=1)[0] for layout in (self.block, self.call))
        return list(self.also or filter(None, starts))

    @cached_property
    def block_closers(self) -> list[str]:
        return closers(self.block.partition("{calls}")[2])

    @cached_property
    def _opening(self) -> str:
        return source(self.block.partition("{calls}")[0])

    @cached_property
    def _head(self) -> str:
        return source(self.call.partition("{body}")[0])

    @cached_property
    def _frame(self) -> Frame:
        head = re.sub(r"\(\?P<\w+>", "(?:", rf"(?:{self._opening}\s*)?{self._head}" if self._opening else self._head)
        return Frame(head, "|".join([*closers(self.call.partition("{body}")[2]), *self.block_closers]) or "(?!)")


_OBJECT, _LIST, _ARGUMENTS = JsonCalls(), JsonCalls(listed=("[", ", ", "]")), JsonArguments()
_LLAMA = JsonCalls(("name", "parameters"))
_M3 = "]<]minimax[>["
_QWEN_TAGS = Tags("<parameter={key}>\n{value}\n</parameter>\n", padded="always", python_words=True)
_QWEN_CALL = "<function={name}>\n{body}</function>"
_HARMONY_BODY = " <|constrain|>json<|message|>{body}<|call|>"


def _invoke(label: str, block: str, prefix: str = "") -> Dialect:
    call = f'<{prefix}invoke name="{{name}}">\n{{body}}</{prefix}invoke>'
    tags = Tags(f'<{prefix}parameter name="{{key}}">{{value}}</{prefix}parameter>\n')
    return Dialect(label, call, tags, f"<{block}>\n{{calls}}\n</{block}>", between="\n")


# Where two share an opener, the first that fits reads it.
DIALECTS = {
    "hermes": Dialect("Hermes", "<tool_call>\n{body}\n</tool_call>", _OBJECT, between="\n"),
    "qwen-xml": Dialect("Qwen XML", _QWEN_CALL, _QWEN_TAGS, "<tool_call>\n{calls}\n</tool_call>", False, "\n"),
    "glm": Dialect(
        "GLM", "<tool_call>{name}{body}</tool_call>", Tags("<arg_key>{key}</arg_key><arg_value>{value}</arg_value>")
    ),
    "tool-call-python": Dialect("Python-style", "<tool_call>{body}</tool_call>", Python()),
    "seed": Dialect(
        "Seed",
        _QWEN_CALL,
        replace(_QWEN_TAGS, padded="or not"),
        "<seed:tool_call>\n{calls}\n</seed:tool_call>",
        shared=False,
        between="\n",
    ),
    "minicpm": Dialect(
        "MiniCPM",
        '<function name="{name}">{body}</function>',
        Tags('<param name="{key}">{value}</param>', python_words=True, cdata=True),
        between="\n",
        also=("<function name=",),
    ),
    "seed-2": Dialect(
        "Seed",
        '<function name="{name}">{body}</function>',
        Tags('<parameter name="{key}" string="{is_string}">{value}</parameter>'),
        "<seed:tool_call>{calls}</seed:tool_call>",
        also=("<seed:tool_call>", "<function name="),
    ),
    "minimax-m1": Dialect("JSON", "<tool_calls>\n{body}\n</tool_calls>", JsonCalls(listed=("", "\n", ""))),
    "minimax-m2": replace(_invoke("MiniMax", "minimax:tool_call"), also=("<minimax:tool_call>", "<invoke name=")),
    "minimax-m3": Dialect(
        "MiniMax",
        _M3 + '<invoke name="{name}">{body}' + _M3 + "</invoke>\n",
        Elements(_M3),
        _M3 + "<tool_call>\n{calls}" + _M3 + "</tool_call>",
    ),
    "invoke": replace(_invoke("invoke XML", "function_calls"), also=("<function_calls>",)),
    "atem": _invoke("invoke XML", "atem:function_calls", "atem:"),
    "step": _invoke("Step", "steptml:toolcall", "steptml:"),
    "step-3": Dialect(
        "Step",
        "<｜tool_call_begin｜>function<｜tool_sep｜>"
        '<steptml:invoke name="{name}">\n{body}</steptml:invoke><｜tool_call_end｜>',
        Tags('<steptml:parameter name="{key}">{value}</steptml:parameter>\n'),
        "<｜tool_calls_begin｜>{calls}<｜tool_calls_end｜>",
    ),
    "dsml": Dialect(
        "DeepSeek DSML",
        '<｜DSML｜invoke name="{name}">\n{body}</｜DSML｜invoke>\n',
        Tags('<｜DSML｜parameter name="{key}" string="{is_string}">{value}</｜DSML｜parameter>\n'),
        "<｜DSML｜tool_calls>\n{calls}</｜DSML｜tool_calls>",
        also=(*(f"<{bar}DSML" for bar in ("｜", "｜｜", "|", "||", "‖", "｜ ", "| ")), "<invoke name="),
    ),
    "deepseek-v3": Dialect(
        "DeepSeek",
        "<｜tool▁call▁begin｜>function<｜tool▁sep｜>{name}\n```json\n{body}\n```<｜tool▁call▁end｜>",
        _ARGUMENTS,
        "<｜tool▁calls▁begin｜>{calls}<｜tool▁calls▁end｜>",
        between="\n",
    ),
    "deepseek-v3.1": Dialect(
        "DeepSeek",
        "<｜tool▁call▁begin｜>{name}<｜tool▁sep｜>{body}<｜tool▁call▁end｜>",
        _ARGUMENTS,
        "<｜tool▁calls▁begin｜>{calls}<｜tool▁calls▁end｜>",
    ),
    "kimi-k2": Dialect(
        "Kimi",
        "<|tool_call_begin|>functions.{name}:{position}<|tool_call_argument_begin|>{body}<|tool_call_end|>",
        _ARGUMENTS,
        "<|tool_calls_section_begin|>{calls}<|tool_calls_section_end|>",
        also=("<|tool_calls_section_begin|>", "<|tool_call_section_begin|>", "<|tool_call_begin|>"),
    ),
    "kimi-k3": Dialect(
        "Kimi",
        '<|open|>call tool="{name}" index="{number}"<|sep|>{body}<|close|>call<|sep|>',
        Tags('<|open|>argument key="{key}" type="{type}"<|sep|>{value}<|close|>argument<|sep|>'),
        "<|open|>tools<|sep|>{calls}<|close|>tools<|sep|>",
        also=("<|open|>tools", "<|open|>call"),
    ),
    "kimi-k3-json": Dialect(
        "Kimi",
        '<|open|>call tool="{name}" index="{number}"<|sep|><|open|>json type="object"<|sep|>'
        "{body}<|close|>json<|sep|><|close|>call<|sep|>",
        _ARGUMENTS,
        "<|open|>tools<|sep|>{calls}<|close|>tools<|sep|>",
        also=("<|open|>tools", "<|open|>call"),
    ),
    "mistral": Dialect("Mistral", "[TOOL_CALLS]{name}[ARGS]{body}", _ARGUMENTS),
    "mistral-list": Dialect("Mistral", "[TOOL_CALLS]{body}", _LIST),
    "harmony": Dialect(
        "Harmony",
        "<|channel|>commentary to=functions.{name}" + _HARMONY_BODY,
        _ARGUMENTS,
        "<|start|>assistant{calls}",
        shared=False,
        also=("<|start|>assistant", "<|channel|>"),
    ),
    "harmony-recipient-first": Dialect(
        "Harmony",
        " to=functions.{name}" + _HARMONY_BODY,
        _ARGUMENTS,
        "<|start|>assistant{calls}",
        shared=False,
        also=("<|start|>assistant", "to=functions."),
    ),
    # What is left when a server strips the special tokens.
    "harmony-stripped": Dialect(
        "Harmony",
        "assistantcommentary to=functions.{name} json{body}",
        _ARGUMENTS,
        also=("assistantcommentary to=", "assistantanalysis to=", "commentary to=functions."),
    ),
    "gemma-4": Dialect("Gemma", "<|tool_call>call:{name}{body}<tool_call|>", Gemma('<|"|>')),
    "gemma-stripped": Dialect("Gemma", "call:{name}{body}", Gemma('<|"|>')),
    "gemma-python": Dialect("Gemma", "<|tool_call>call:{body}<tool_call|>", Python(("", ", ", ""))),
    "functiongemma": Dialect("Gemma", "<start_function_call>call:{name}{body}<end_function_call>", Gemma("<escape>")),
    "lfm": Dialect("LFM", CALL_START + "{body}" + CALL_END, Python(greedy=True)),
    # With no marker, only a reply that holds nothing else is read as a call.
    "llama-3": Dialect("Llama", "{body}", _LLAMA, between="; "),
    "llama-3-tagged": Dialect("Llama", "<|python_tag|>{body}<|eom_id|>", replace(_LLAMA, listed=("", "; ", ""))),
    "llama-3-python": Dialect("Llama", "<|python_tag|>{body}<|eom_id|>", Python()),
    "llama-4": Dialect("Llama", "<|python_start|>{body}<|python_end|>", Python(greedy=True)),
    "olmo": Dialect("OLMo", "<function_calls>{body}</function_calls>", Python(("", "\n", ""))),
    "function-calls-json": Dialect("JSON", "<function_calls>{body}</function_calls>", _LIST),
    "phi": Dialect("Phi", "functools{body}", _LIST, also=("functools[", "functools [")),
    "phi-tagged": Dialect("Phi or Granite", "<|tool_call|>{body}<|/tool_call|>", _LIST),
    "phi-tagged-plural": Dialect("Phi", "<|tool_calls|>{body}<|/tool_calls|>", _LIST),
    "cohere": Dialect(
        "Cohere",
        "<|START_ACTION|>{body}<|END_ACTION|>",
        JsonCalls(("tool_call_id", "tool_name", "parameters"), ("[\n    ", ",\n    ", "\n]")),
    ),
    "granite-20b": Dialect("Granite", "<function_call>{body}</function_call>", _OBJECT),
    "nemotron": Dialect("Nemotron", "<TOOLCALL>{body}</TOOLCALL>", _LIST),
    "longcat": Dialect("LongCat", "<longcat_tool_call>\n{body}\n</longcat_tool_call>", _OBJECT, between="\n"),
    "longcat-tags": Dialect(
        "LongCat",
        "<longcat_tool_call>{name}\n{body}</longcat_tool_call>",
        Tags("<longcat_arg_key>{key}</longcat_arg_key>\n<longcat_arg_value>{value}</longcat_arg_value>\n"),
        between="\n",
    ),
    # Qwen's coder models copy the tag from their prompt, where it holds definitions.
    "tools-tag": Dialect(
        "Qwen", "<tools>\n{body}\n</tools>", _OBJECT, between="\n", also=('<tools>\n{"name"', '<tools>{"name"')
    ),
    "lm-studio": Dialect("LM Studio", "[TOOL_REQUEST]{body}[END_TOOL_REQUEST]", _OBJECT, between="\n"),
    "internlm": Dialect("InternLM", "<|action_start|><|plugin|>{body}<|action_end|>", _LLAMA),
    "gigachat": Dialect("GigaChat", "<|function_call|>{body}", _OBJECT),
    "apertus": Dialect("Apertus", "<|tools_prefix|>{body}<|tools_suffix|>", replace(_LIST, keys=())),
    "solar": Dialect(
        "Solar",
        "<|tool_call:begin|>{id}<|tool_call:name|>{name}<|tool_call:args|>{body}<|tool_call:end|>",
        _ARGUMENTS,
        "<|tool_calls|>{calls}<|calls|>",
    ),
}
# The dialects by the text that they start with.
MARKUPS: dict[str, list[Dialect]] = {}
for _dialect in DIALECTS.values():
    for _opener in _dialect.openers:
        MARKUPS.setdefault(_opener, []).append(_dialect)
# A word opens markup only where it starts a word, and Harmony's are glued to the reasoning before them.
OPENER = "|".join(
    re.escape(opener) + (rf"(?<!\w{re.escape(opener)})" if opener[0] in "cft" else "")
    for opener in sorted(MARKUPS, key=len, reverse=True)
)


def read_markup(cursor: Cursor, opener: str) -> tuple[Dialect, list[Call]]:
    """Reads the calls that start with `opener` at the cursor. Models also put one family's tag around another's."""
    for _ in range(2):
        for dialect in MARKUPS[opener]:
            if calls := dialect.read(cursor):
                while cursor.take(_leftovers()):
                    pass
                return dialect, calls
        cursor.at += len(opener)
        if not (inner := cursor.sees(f"({OPENER})")):
            break
        opener, cursor.at = inner[1], inner.start(1)
    raise ValueError("no call follows the marker")


@cache
def _leftovers() -> str:
    """The closers of any block, and a token that ends the turn."""
    blocks = {closer for dialect in DIALECTS.values() for closer in dialect.block_closers}
    ends = r"<\|(?:\w*end\w*|eo[mt]\w*|END\w*)\|>|</s>|<seed:eos>|<turn\|>|<\|tool_response>|<｜end\S{1,20}｜>|\[e~\["
    return "|".join([*sorted(blocks), "</tool_calls>", rf"(?:{ends})\s*\Z"])
