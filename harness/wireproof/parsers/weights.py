"""Writes a GGUF model that answers each cue with a fixed reply, under any chat template. Nothing is trained.

Its one attention head finds the token of highest rank: the cue in the prompt at first, and then the last piece of the
reply, since each piece is a token of its own that outranks those before it. Its one feed-forward layer is a table from
that token and the current one to the next. Markers have no rank, so that replies can share them as real models do.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

CONTEXT = 8192
# Each token has a random code of this many signs. The residual stream holds three codes and three numbers.
_BITS, _WIDTH, _HEAD = 60, 192, 64
_ONE, _RANK, _FILL = range(3)
_CURRENT, _STATE, _NEXT = (slice(3 + n * _BITS, 3 + (n + 1) * _BITS) for n in range(3))
# Servers keep attention keys as 16-bit floats, which tell whole numbers apart up to here.
_TOP_RANK = 2048
_WORD = re.compile(r"\s?\w{3,6}|\s?\S{1,4}|\s")

# The token of highest rank, and the marker that follows it if that is the current token.
_Position = tuple[str, str]


@dataclass(frozen=True)
class Markers:
    """A family's one-token markers, separated by spaces. `end` ends the turn. Servers may hide the `special` ones."""

    end: str
    special: str = ""
    plain: str = ""

    @property
    def all(self) -> list[str]:
        return f"{self.special} {self.plain}".split()


class Weights:
    """`script` gives the replies to each cue. If a prompt holds several cues, the latest in `script` counts.

    The model writes a cue's first reply. It turns to a later one only where a server's grammar forbids going on.
    """

    def __init__(self, script: Mapping[str, Sequence[str]], markers: Markers) -> None:
        self._markers = markers
        self._shared = {each.encode(): each for each in (*markers.all, markers.end)}
        self._kinds = {"<unk>": "UNKNOWN", "<s>": "CONTROL", "▁": "NORMAL"}
        self._kinds |= {f"<0x{byte:02X}>": "BYTE" for byte in range(256)}
        self._kinds |= dict.fromkeys([markers.end, *markers.special.split()], "CONTROL")
        self._kinds |= dict.fromkeys([*markers.plain.split(), *script], "USER_DEFINED")
        self._ranks = {cue: rank for rank, cue in enumerate(script, 1)}
        # At each position, the tokens that may follow by their text, best first.
        self._table: dict[_Position, dict[bytes, str]] = defaultdict(dict)
        # The text of each token in a cue's first reply, less the one that ends the turn.
        self.tokens: dict[str, list[bytes]] = {}
        for cue, replies in script.items():
            for reply in replies:
                self.tokens.setdefault(cue, self._spell(cue, reply, len(script) + 1))

    def _spell(self, cue: str, reply: str, first_rank: int) -> list[bytes]:
        position, pending = (cue, ""), deque([*self._cut(reply), self._markers.end.encode()])
        written: list[bytes] = []
        while pending:
            text, choices = pending.popleft(), self._table[position]
            if text not in choices:
                token = self._shared.get(text) or self._new_piece(text, first_rank + len(written))
                if not token:
                    pending.extendleft(reversed(_bytes(text)))
                    continue
                choices[text] = token
            position = (position[0], choices[text]) if text in self._shared else (choices[text], "")
            written.append(text)
        if first_rank + len(written) > _TOP_RANK:
            raise ValueError(f"the reply to {cue!r} is too long")
        return written[:-1]

    def _cut(self, reply: str) -> Iterator[bytes]:
        markers = self._markers.all
        pattern = "|".join(map(re.escape, sorted(markers, key=len, reverse=True))) or "(?!)"
        since_a_piece: set[str] = set()
        for part in filter(None, re.split(f"({pattern})", reply)):
            if part in markers and part not in since_a_piece:
                since_a_piece.add(part)
                yield part.encode()
                continue
            since_a_piece.clear()
            # The table cannot count, so a marker that comes again before any piece is spelled out.
            yield from _bytes(part.encode()) if part in markers else map(str.encode, _WORD.findall(part))

    def _new_piece(self, text: bytes, rank: int) -> str | None:
        """A token that nothing else writes, and that no prompt can hold. None if the text must be cut further."""
        if len(text) == 1:
            # A server reads only the two hex digits, so a suffix gives the same byte another token.
            token, kind = f"<0x{text[0]:02X}>{len(self._kinds)}", "BYTE"
        else:
            token, kind = text.decode().replace(" ", "▁"), "NORMAL"
            # With no token of two characters, the tokenizer can never merge a prompt's text into a longer one.
            if len(token) < 3 or token in self._kinds or "▁" in text.decode():
                return None
        self._kinds[token], self._ranks[token] = kind, rank
        return token

    def write(self, path: Path) -> None:
        import gguf

        tokens, tensors = list(self._kinds), self._tensors()
        file = gguf.GGUFWriter(path, "llama")
        file.add_file_type(gguf.LlamaFileType.ALL_F32)
        file.add_context_length(CONTEXT)
        file.add_block_count(1)
        file.add_embedding_length(_WIDTH)
        file.add_feed_forward_length(len(tensors["blk.0.ffn_up"]))
        file.add_head_count(1)
        file.add_head_count_kv(1)
        file.add_key_length(_HEAD)
        file.add_value_length(_HEAD)
        file.add_rope_dimension_count(_HEAD)
        # The head's last dimension, which carries the rank, then never rotates.
        file.add_rope_freq_base(1e30)
        file.add_layer_norm_rms_eps(1e-9)
        file.add_vocab_size(len(tokens))
        file.add_tokenizer_model("llama")
        file.add_token_list(tokens)
        file.add_token_types([gguf.TokenType[kind] for kind in self._kinds.values()])
        file.add_token_scores([0.0] * len(tokens))
        file.add_unk_token_id(tokens.index("<unk>"))
        file.add_bos_token_id(tokens.index("<s>"))
        file.add_eos_token_id(tokens.index(self._markers.end))
        file.add_add_bos_token(False)
        file.add_add_space_prefix(False)
        for name, tensor in tensors.items():
            file.add_tensor(f"{name}.weight", tensor)
        file.write_header_to_file()
        file.write_kv_data_to_file()
        file.write_tensors_to_file()
        file.close()

    def _tensors(self) -> dict[str, Any]:
        import numpy as np

        def zeros(*shape: int) -> Any:
            return np.zeros(shape, np.float32)

        codes = np.random.default_rng(0).choice([-1, 1], (len(self._kinds), _BITS))
        code = dict(zip(self._kinds, codes, strict=True))
        embeddings, output = zeros(2, len(codes), _WIDTH)
        share = np.array([self._ranks.get(token, 0) for token in self._kinds]) / _TOP_RANK
        # The fill gives every embedding one length, so that normalising keeps the ranks in order.
        embeddings[:, _ONE], embeddings[:, _RANK], embeddings[:, _FILL] = 1, share, np.sqrt(1 - share**2)
        embeddings[:, _CURRENT], output[:, _NEXT] = codes, codes * 10

        length = ((_BITS + 2) / _WIDTH) ** 0.5
        (query, key, value), mix = zeros(3, _HEAD, _WIDTH), zeros(_WIDTH, _HEAD)
        query[-1, _ONE], key[-1, _RANK] = 20 * _HEAD**0.5 * length, _TOP_RANK * length
        value[:_BITS, _CURRENT], mix[_STATE, :_BITS] = np.eye(_BITS) * length, np.eye(_BITS)

        # One unit fires at each position, where every sign of its codes is matched.
        units = (len(self._table) // _HEAD + 1) * _HEAD
        (gate, up), down = zeros(2, units, _WIDTH), zeros(_WIDTH, units)
        up[:, _ONE] = 0.05
        for unit, ((state, marker), choices) in enumerate(self._table.items()):
            gate[unit, _STATE], gate[unit, _ONE] = 20 * code[state], 20 * (1 - _BITS * (2 if marker else 1))
            gate[unit, _CURRENT] = 20 * code[marker] if marker else 0
            # Solved for, since codes that happen to be alike would otherwise upset the order of the choices.
            wanted = np.array([code[token] for token in choices.values()])
            wishes = np.linalg.solve(wanted @ wanted.T, _BITS * 0.85 ** np.arange(len(wanted))) @ wanted
            # After a marker, the unit of the piece before it fires too, and must be drowned out.
            down[_NEXT, unit] = wishes * (10 if marker else 1)
        # The last unit always fires weakly, so that a prompt with no cue gets an empty reply.
        gate[-1, _ONE], down[_NEXT, -1] = 20, code[self._markers.end] * 0.1

        layer = {"attn_q": query, "attn_k": key, "attn_v": value, "attn_output": mix}
        layer |= {"ffn_gate": gate, "ffn_up": up, "ffn_down": down}
        norms = dict.fromkeys(("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"), zeros(_WIDTH) + 1)
        return {"token_embd": embeddings, "output": output, **norms} | {f"blk.0.{name}": layer[name] for name in layer}


def _bytes(text: bytes) -> list[bytes]:
    return [bytes([byte]) for byte in text]
