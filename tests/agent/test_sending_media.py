import pytest

from wireproof import AgentBuilder, WireproofError
from wireproof.agent import ChatRequest, TokenBudget, estimate_tokens
from wireproof.model import Media, Message, ToolResult

PNG = Media.of(b"\x89PNG\r\n\x1a\n")


def test_text_and_media_in_a_row_are_one_message(scripted):
    client = scripted("A square.")
    AgentBuilder(client).build().run_sync([Message.of("system", "Be brief."), "What is", PNG, "here?"])
    assert client.requests[0].messages[1:] == (Message.of("user", "What is", PNG, "here?"),)


@pytest.mark.parametrize(
    ("answer", "text", "media"),
    [(PNG, "", (PNG,)), (["Bin 4", PNG, {"n": 1}], 'Bin 4\n{"n":1}', (PNG,)), (["a", "b"], '["a","b"]', ())],
)
def test_a_tool_may_return_media(scripted, answer, text, media):
    def look():
        return answer

    result = AgentBuilder(scripted([("look", {})], "Seen.")).tools(look).build().run_sync("Look.")
    assert result.messages[1].parts == (ToolResult("c0", text, "look", media=media),)


def test_media_inside_a_tools_json_is_an_error(scripted):
    def look():
        return {"photo": PNG}

    result = AgentBuilder(scripted([("look", {})], "Seen.")).tools(look).build().run_sync("Look.")
    assert result.messages[1].tool_results[0].is_error


def test_a_budget_stubs_an_old_results_image():
    old = Message("tool", (ToolResult("a", "", media=(PNG,)),))
    request = ChatRequest((Message.of("user", "Look."), old, Message.of("user", "And now?")))
    kept = TokenBudget(100).compress(request, estimate_tokens).messages
    assert [message.media for message in kept] == [(), (), ()]


def test_a_files_bytes_outrank_its_name(tmp_path):
    (tmp_path / "photo.JPG").write_bytes(PNG.data)
    (tmp_path / "notes.TXT").write_text("Bin 4")
    assert Media.from_file(tmp_path / "photo.JPG").media_type == "image/png"
    assert Media.from_file(tmp_path / "notes.TXT") == Media("document", "text/plain", b"Bin 4", name="notes.TXT")


@pytest.mark.parametrize(("content", "cause"), [(None, "Cannot read"), (b"", "is empty"), (b"??", "is unknown")])
def test_a_file_that_cannot_be_sent_names_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "thing").write_bytes(content)
    with pytest.raises(WireproofError, match=cause):
        Media.from_file(tmp_path / "thing")
