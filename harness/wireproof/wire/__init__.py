"""Bytes to values and back, with no I/O.

Framing cuts a body into payloads, a protocol's reader reports what each holds, and the one assembler makes the Reply
and its findings. `text` reads what models leave in their prose.
"""

from wireproof.wire.assembly.calls import schema_problem
from wireproof.wire.codecs import CODECS, protocol_of, read_request, refusal_findings, request_findings, write_request
from wireproof.wire.decoder import Decoder, TextReader, read_exchange
from wireproof.wire.rules.findings import RULES, Rule

__all__ = [
    "CODECS",
    "RULES",
    "Decoder",
    "Rule",
    "TextReader",
    "protocol_of",
    "read_exchange",
    "read_request",
    "refusal_findings",
    "request_findings",
    "schema_problem",
    "write_request",
]
