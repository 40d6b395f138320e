"""Builds a GGUF model that writes a fixed reply to each fixed prompt ending, with no download and no training.

Attention and feed-forward weights are zero and embeddings are one-hot, so the output matrix is a table from one token
to the next. A cue joined to the ChatML turn ending is one vocabulary entry: as the prompt's last token it picks the
reply. The model sees nothing else of the prompt, and gives an empty reply where no cue matches.
"""

import re
from dataclasses import dataclass

START, END, EOS = "<|tool_call_start|>", "<|tool_call_end|>", "<|im_end|>"
TURN_ENDINGS = [f"{wrapper}{EOS}\n<|im_start|>assistant\n" for wrapper in ("", "<|tool_response_end|>")]
# A marker is never cut, since it is one token in a real LFM.
ATOM = re.compile(r"<\|\w+\|>|</?think>|\s?\w{1,6}|.", re.DOTALL)
HEAD = 64


@dataclass(frozen=True)
class Preference:
    """The model writes `first`. Where a server's grammar forbids starting or ending that, it turns to `second`."""

    first: str
    second: str


class _Table:
    """Cuts replies into tokens so that each token has one successor."""

    def __init__(self):
        self.following = {}
        self._first_token = {"": EOS}

    def spell(self, text):
        """Adds `text` and returns its tokens."""
        if not self._cut(text):
            raise ValueError(f"the reply {text!r} cannot be told apart from a piece of another")
        tokens = [self._first_token[text]]
        while tokens[-1] != EOS:
            tokens.append(self.following[tokens[-1]])
        return tokens

    def _cut(self, text):
        if text in self._first_token:
            return True
        for atom in ATOM.finditer(text):
            token, rest = text[: atom.end()], text[atom.end() :]
            # START opens many replies, so it is always joined to what follows it.
            if token in self.following or token.endswith(START) or token.isspace():
                continue
            self.following[token] = None
            if self._cut(rest):
                self.following[token], self._first_token[text] = self._first_token[rest], token
                return True
            del self.following[token]
        return False


def next_tokens(script):
    """Each token's successors, best first. `script` maps the end of a last message to a reply or a Preference."""
    wishes = {cue: (reply,) if isinstance(reply, str) else (reply.first, reply.second) for cue, reply in script.items()}
    table = _Table()
    # Short replies go first, while their text is still free to be a token.
    texts = sorted({text for replies in wishes.values() for text in replies}, key=lambda text: (len(text), text))
    spelled = {text: table.spell(text) for text in texts}
    successors = {token: [following] for token, following in table.following.items()}
    for cue, (first, *others) in wishes.items():
        fallbacks = [spelled[other][0] for other in others]
        successors |= {cue + ending: [spelled[first][0], *fallbacks] for ending in TURN_ENDINGS}
        if first and not first.endswith(END):
            successors[spelled[first][-2]] += fallbacks
    return successors


def write_weights(script, path, *, grammar=True):
    """`grammar=False` keeps llama-server's call grammar from engaging, so that its parser meets the text unaltered."""
    import gguf
    import numpy as np

    successors = next_tokens(script)
    kind = gguf.TokenType
    vocabulary = {"<unk>": kind.UNKNOWN, "<|startoftext|>": kind.CONTROL, EOS: kind.CONTROL, "▁": kind.NORMAL}
    vocabulary |= {f"<0x{byte:02X}>": kind.BYTE for byte in range(256)}
    vocabulary |= dict.fromkeys(successors, kind.USER_DEFINED)
    if not grammar:
        # The server then waits for this exact token, which the model never writes.
        vocabulary[START] = kind.USER_DEFINED
    ids = {token: number for number, token in enumerate(vocabulary)}

    width = (len(successors) // HEAD + 1) * HEAD
    embeddings, output = np.zeros((2, len(ids), width), np.float32)
    embeddings[:, 0] = 1
    output[ids[EOS], 0] = 10
    for feature, (token, choices) in enumerate(successors.items(), 1):
        embeddings[ids[token], [0, feature]] = 0, 1
        for rank, choice in enumerate(choices, 1):
            output[ids[choice], feature] = 10 / rank

    writer = gguf.GGUFWriter(path, "llama")
    writer.add_file_type(gguf.LlamaFileType.ALL_F32)
    writer.add_context_length(8192)
    writer.add_block_count(1)
    writer.add_embedding_length(width)
    writer.add_feed_forward_length(HEAD)
    writer.add_head_count(1)
    writer.add_head_count_kv(1)
    writer.add_key_length(HEAD)
    writer.add_value_length(HEAD)
    writer.add_rope_dimension_count(HEAD)
    writer.add_layer_norm_rms_eps(1e-6)
    writer.add_vocab_size(len(ids))
    writer.add_tokenizer_model("llama")
    writer.add_token_list(list(vocabulary))
    writer.add_token_types(list(vocabulary.values()))
    writer.add_token_scores([0.0] * len(ids))
    writer.add_unk_token_id(ids["<unk>"])
    writer.add_bos_token_id(ids["<|startoftext|>"])
    writer.add_eos_token_id(ids[EOS])
    writer.add_add_bos_token(False)
    writer.add_add_space_prefix(False)
    writer.add_tensor("token_embd.weight", embeddings)
    writer.add_tensor("output.weight", output)
    for name in ("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"):
        writer.add_tensor(f"{name}.weight", np.ones(width, np.float32))
    for name in ("attn_q", "attn_k", "attn_v", "ffn_gate", "ffn_up"):
        writer.add_tensor(f"blk.0.{name}.weight", np.zeros((HEAD, width), np.float32))
    for name in ("attn_output", "ffn_down"):
        writer.add_tensor(f"blk.0.{name}.weight", np.zeros((width, HEAD), np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
