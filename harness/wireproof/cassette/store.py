"""Loads a cassette in any layout, and saves one in ours: a vcrpy file with additions that stock vcrpy ignores."""

import json
import os
import re
from dataclasses import asdict, dataclass, field, fields
from http import HTTPStatus
from importlib import import_module
from pathlib import Path
from stat import S_ISREG
from typing import get_args

from wireproof.cassette.chunks import write_chunks
from wireproof.cassette.encodings import GZIP_MAGIC, gunzip, plain_headers, text_or_bytes
from wireproof.cassette.files import PathLike, write_atomically
from wireproof.cassette.layouts import entries, is_a_stub, read_entry, shows_a_layout
from wireproof.cassette.yamltext import PastALimit, load_pyyaml_output, load_yaml_documents
from wireproof.model import (
    Evidence,
    Exchange,
    Grade,
    Headers,
    Json,
    JsonObject,
    WireproofError,
    limits,
    printable,
    suggest,
)

FORMAT = 1
# A journal is a cassette that grows as exchanges finish. Whatever follows its last mark was torn, and is not read.
JOURNAL_MARK = b"# finished\n"
_JOURNAL_TITLE = b"# An unfinished recording"
# How vcrpy's files and ours begin. Recorders in other languages may leave the string `no` unquoted.
_FROM_PYTHON = (b"interactions:", b"requests:", b"metadata:", _JOURNAL_TITLE)
PHRASES = {status.value: status.phrase for status in HTTPStatus}
_KEY_OR_TEMPLATE = re.compile(rb"\w:\s|\{[{%]-? ")
# Opening a pipe would otherwise wait for a writer. Each flag exists on some systems only.
_AT_ONCE = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
_WRONG_SHAPE = (ValueError, TypeError, AttributeError, LookupError, OverflowError, RecursionError)


class NotACassette(WireproofError):
    """The file is something else, which a search of a folder passes over."""


@dataclass(frozen=True, slots=True)
class Cassette:
    exchanges: tuple[Exchange, ...]
    evidence: Evidence | None = None
    # The recording was interrupted: these exchanges finished, and there would have been more.
    partial: bool = False
    path: Path | None = field(default=None, compare=False)


def load(path: PathLike) -> Cassette:
    """Raises NotACassette for any other file, and WireproofError for one that is damaged or past a limit."""
    path = path if isinstance(path, Path) else Path(path)
    try:
        documents = _parse(path, _read(path))
        found = entries(documents)
        if found is None:
            raise NotACassette(f"{path} is not a cassette in any layout that wireproof reads.")
        ours = _our_metadata(path, documents[0])
        exchanges: list[Exchange] = []
        allowance = limits.DECOMPRESSED_BYTES
        try:
            for entry in found:
                exchanges.append(exchange := read_entry(entry, allowance))
                allowance -= len(exchange.request.body) + len(exchange.response.body)
        except _WRONG_SHAPE as error:
            raise ValueError(f"exchange {len(exchanges)}: {_cause(error)}") from None
        return Cassette(tuple(exchanges), _evidence(ours.get("evidence")), ours.get("partial") is True, path)
    except OSError as error:
        raise WireproofError(f"Cannot read {path}: {error.strerror}.") from None
    except _WRONG_SHAPE as error:
        cause = printable(_cause(error))[:300].rstrip(".")
        raise WireproofError(f"Cannot read {path}: {cause}. Restore the file or record it again.") from None


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return f"nested deeper than the limit of {limits.NESTING} levels"
    if isinstance(error, KeyError):
        return f"{error} is missing"
    return str(error) if isinstance(error, ValueError) else "a field has the wrong type"


def _read(path: Path) -> bytes:
    descriptor = os.open(path, _AT_ONCE)
    try:
        status = os.fstat(descriptor)
        if not S_ISREG(status.st_mode):
            raise NotACassette(f"{path} is not a file.")
        if status.st_size > limits.FILE_BYTES:
            raise WireproofError(f"Cannot read {path}: it is past the limit of {limits.FILE_BYTES // limits.MIB} MiB.")
        data = os.read(descriptor, status.st_size)
    finally:
        os.close(descriptor)
    if data.startswith(_JOURNAL_TITLE):
        return data.rpartition(b"\n" + JOURNAL_MARK)[0] or data
    return gunzip(data, limits.DECOMPRESSED_BYTES) if data.startswith(GZIP_MAGIC) else data


def _parse(path: Path, data: bytes) -> list[Json]:
    if is_a_stub(data):
        raise ValueError("it is cut off before its exchanges")
    suffix = "." + path.name.lower().removesuffix(".gz").rpartition(".")[2]
    is_yaml = suffix not in (".json", ".har", ".toml")
    try:
        if is_yaml:
            return load_pyyaml_output(data) if data.startswith(_FROM_PYTHON) else load_yaml_documents(data)
        if suffix != ".har" and not any(word in data for word in (b"request", b"interactions", b"wireproof")):
            return []
        text = data.decode("utf-8-sig")
        return [import_module("tomllib" if suffix == ".toml" else "json").loads(text)]
    except ValueError as error:
        # Projects are full of templates and commented JSON. Junk in a YAML file may be all that is left of a cassette.
        is_junk = is_yaml and (b"\0" in data or not _KEY_OR_TEMPLATE.search(data))
        if isinstance(error, PastALimit) or suffix == ".har" or is_junk or shows_a_layout(data):
            raise
        raise NotACassette(f"{path} is not a cassette, and does not parse: {printable(str(error))[:300]}.") from None


def _our_metadata(path: Path, document: Json) -> JsonObject:
    match document:
        case {"metadata": {"wireproof": dict(ours)}}:
            if ours.get("format", FORMAT) > FORMAT:
                raise WireproofError(
                    f"{path} is in cassette format {ours['format']}, and this wireproof reads up to {FORMAT}. "
                    "Upgrade wireproof."
                )
            if not document.get("version"):
                raise ValueError("it is cut off: its last line, `version: 1`, is missing")
            return ours
    return {}


def _evidence(written: JsonObject | None) -> Evidence | None:
    if written is None:
        return None
    names = [each.name for each in fields(Evidence)]
    for key in written:
        if key not in names:
            raise ValueError(f"its evidence has the unknown key {key!r}. {suggest(key, names)}")
    if (grade := written["grade"]) not in get_args(Grade):
        raise ValueError(f"its evidence has the unknown grade {grade!r}. {suggest(str(grade), get_args(Grade))}")
    sources = written.get("sources") or ()
    values: JsonObject = {key: str(value) for key, value in written.items() if value is not None}
    values["sources"] = (sources,) if isinstance(sources, str) else tuple(map(str, sources))
    return Evidence(**values)


def save(path: PathLike, cassette: Cassette, *, labelled: bool = True) -> None:
    """Writes `cassette` atomically and without its secrets. A name that ends in .json or .gz gets that form."""
    import gzip

    from wireproof.cassette.redaction import redact
    from wireproof.cassette.yamlwriter import dump_yaml

    interactions = [_interaction(exchange) for exchange in redact(cassette.exchanges)]
    label = {"metadata": _metadata(cassette)} if labelled else {}
    document = {**label, "interactions": interactions, "version": 1}
    name = check_name(path)
    if name.removesuffix(".gz").endswith(".json"):
        content = json.dumps(document, ensure_ascii=False, indent=2, default=_no_binary_json).encode() + b"\n"
    else:
        content = dump_yaml(document).encode()
    write_atomically(path, gzip.compress(content, mtime=0) if name.endswith(".gz") else content)


def check_name(path: PathLike) -> str:
    """The file's name in lower case. Refuses one that promises a layout which we only read."""
    name = Path(path).name.lower()
    if name.removesuffix(".gz").endswith((".har", ".toml")):
        raise WireproofError(f"Cannot record to {path}: wireproof writes vcrpy files. Use a name that ends in .yaml.")
    return name


def _no_binary_json(_: bytes) -> Json:
    raise WireproofError("A JSON cassette cannot hold a binary body. Use a name that ends in .yaml.")


def journal_head(evidence: Evidence | None) -> bytes:
    from wireproof.cassette.yamlwriter import dump_yaml

    head = dump_yaml({"metadata": _metadata(Cassette((), evidence, partial=True)), "version": 1})
    return _JOURNAL_TITLE + f"\n{head}interactions:\n".encode() + JOURNAL_MARK


def journal_entry(redacted: Exchange) -> bytes:
    from wireproof.cassette.yamlwriter import dump_yaml

    return dump_yaml([_interaction(redacted)]).encode() + JOURNAL_MARK


def _metadata(cassette: Cassette) -> JsonObject:
    ours: JsonObject = {"format": FORMAT}
    if cassette.partial:
        ours["partial"] = True
    if cassette.evidence:
        ours["evidence"] = {key: value for key, value in asdict(cassette.evidence).items() if value}
    return {"wireproof": ours}


def _interaction(exchange: Exchange) -> JsonObject:
    request, response = exchange.request, exchange.response
    answer: JsonObject = {
        "status": {"code": response.status, "message": PHRASES.get(response.status, "")},
        "headers": grouped(response.headers, response.body),
        "body": {"string": text_or_bytes(response.body)},
    }
    if response.chunks:
        answer["chunks"] = write_chunks(response.chunks)
    if response.cut:
        answer["cut"] = True
    if response.unrecorded:
        answer["unrecorded"] = True
    asked = {
        "method": request.method,
        "uri": request.url,
        "headers": grouped(request.headers, request.body),
        "body": text_or_bytes(request.body) or None,
    }
    return {"request": asked, "response": answer}


def grouped(headers: Headers, body: bytes) -> dict[str, list[str]]:
    """Headers as vcrpy holds them."""
    values: dict[str, list[str]] = {}
    for name, value in plain_headers(headers, body):
        values.setdefault(name, []).append(value)
    return values
