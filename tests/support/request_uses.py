"""A request for each part and option that some protocol can carry."""

from dataclasses import replace

from wireproof.model import Media, Message, Options, Request, ToolCall, ToolResult, ToolSpec

PNG, PDF = Media.of(b"\x89PNG\r\n\x1a\n\xfb\xff"), Media.of(b"%PDF-1.4", "plan.pdf")
SCHEMA = {"type": "object", "properties": {"bin": {"type": "integer"}}, "required": ["bin"]}
TOOL = ToolSpec("find", "Finds.", SCHEMA)
QUESTION = Message.of("user", "Where?")
PLAIN = Request("m", (QUESTION,), (TOOL,))


def saying(*messages):
    return replace(PLAIN, messages=messages)


def returning(*media):
    call = Message("assistant", (ToolCall("a", "find", {}),))
    return saying(QUESTION, call, Message("tool", (ToolResult("a", "Here.", media=media),)))


def asking(**options):
    return replace(PLAIN, options=Options(**options))


USES = {
    "image": saying(Message.of("user", "What?", PNG)),
    "document": saying(Message.of("user", "What?", PDF)),
    "image address": saying(Message.of("user", "What?", Media("image", url="https://example.com/a.png"))),
    "document address": saying(Message.of("user", "What?", Media("document", url="https://example.com/a.pdf"))),
    "image id": saying(Message.of("user", "What?", Media("image", "image/png", url="file-1"))),
    "document id": saying(Message.of("user", "What?", Media("document", "application/pdf", url="file-1"))),
    "image in a result": returning(PNG),
    "document in a result": returning(PDF),
    "image in a system message": saying(Message.of("system", "Look.", PNG), QUESTION),
    "image from the assistant": saying(QUESTION, Message.of("assistant", "This.", PNG), QUESTION),
    "system": saying(Message.of("system", "Be brief."), QUESTION),
    "result": returning(),
    "speaker": saying(replace(QUESTION, name="ada")),
    "strict": replace(PLAIN, tools=(replace(TOOL, strict=True),)),
    "none": asking(tool_choice="none"),
    "required": asking(tool_choice="required"),
    "forced": asking(forced_tool="find"),
    "limit": asking(max_tokens=9),
    "temperature": asking(temperature=0),
    "top_p": asking(top_p=0.5),
    "stop": asking(stop=("end",)),
    "json": asking(json_output=True),
    "schema": asking(json_output=True, output_schema=SCHEMA),
}
