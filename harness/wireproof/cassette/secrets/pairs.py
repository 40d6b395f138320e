"""Finds values that stand under a secret's name, in whatever syntax and however deeply that is quoted.

It reads bytes and parses nothing, so one search serves JSON, JSON inside strings, URLs, forms, multipart fields, XML,
connection strings and settings files, and each value comes with its exact place.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wireproof.cassette.secrets.names import ENDINGS, SHORT_PARAMETERS, Secrecy, secrecy

# As each depth of JSON strings escapes a quote. After any other number of backslashes, a quote ends a string.
_QUOTE = rb"""(?:\\{15}|\\{7}|\\{3}|\\)?["']"""
_SEPARATOR = re.compile(
    rb"""(?P<ending> [\w-]{0,16}+ (?:\]|%5d)? ) (?:
        Q \s*+ : \s*+ (?: \{ [^{}]{0,200}? Q value Q \s*+ : \s*+ )? (?:\[\s*+)? (?=Q)
      | Q \s*+ (?: , \s*+ Q value Q \s*+ : \s*+ | value= ) (?=Q)
      | (?P<encoded> %22%3a (?:\+|%20)? %22 )
      | (?P<part> " \r\n (?:[^\r\n]++\r\n){0,3} \r\n )
      | (?P<element> (?: \ [\w:]++=[^<>]{0,200} )? > \s*+ )
      | (?P<equals> = | %3d )
      | (?P<prose> \ *+ [:=] \ *+ | \ (?:is|provided) :? \  | (?P<flag> \ | Q , \ ? (?=Q) ) )
    ) (?P<quote> Q )? (?: (?:bearer|basic|token) (?:\ |%20|\+) )?""".replace(b"Q", b"(?:%s)" % _QUOTE),
    re.VERBOSE,
)
_IN_BODIES = [ending.encode() for ending in ENDINGS]
_IN_URLS = _IN_BODIES + [name.encode() for name in SHORT_PARAMETERS]
_NAME_START = re.compile(rb"(?:\\(?:u[0-9a-f]{4}|[nrt]))?((?:[\w.\[-]|%5[bfBF])*)\Z")
_OPTION = re.compile(rb"--[\w-]*\Z")
_NAME_BYTES, _LONG_BYTES = 48, 512
_IN_JSON = re.compile(rb'(?:[^"\\]|\\.){1,16384}+')
_IN_QUOTES = re.compile(rb"""(?:[^"'\\\r\n]|\\++(?:/|u00)){1,16384}+""")
_WORD_IN_QUOTES = re.compile(rb'\w[^\s"\\]{0,16384}+(?=")')
_IN_A_URL = re.compile(rb"""(?:[^\s"'\\&#<>)\]}]|\\++/){1,16384}+""")
_IN_ENCODED_QUOTES = re.compile(rb"(?:(?!%22)[\w%+.~*-]){1,16384}+")
_IN_A_PART = re.compile(rb"[^\r\n]{1,16384}+")
_BARE = re.compile(rb"""(?:[^\s"'`\\&;,.<>(){}\[\]]|\\++/|\.(?=\w)){1,16384}+""")
_AFTER_A_URL_SEPARATOR = re.compile(rb"(?:\A|[?&#]|&amp;|\\u0026|%26|%3f)\Z")
# What may come before a doubtful name and leave no doubt.
_TELLING = {
    "key": re.compile(rb"(?:(?:auth\w*|credentials?|secrets?)%s\s*:\s*\{[^{}]*|(?:api|access|secret) )\Z" % _QUOTE),
    "code": re.compile(rb"authorization_code[^{}]*\Z"),
}


class Pair(NamedTuple):
    """`value` is as it is spelt from `start` to `end`."""

    name: str
    value: str
    start: int
    end: int
    secrecy: Secrecy
    in_url: bool
    # Written as `name: value`, which a sentence may be too.
    in_prose: bool


def named_values(data: bytes, *, is_url: bool = False) -> Iterator[Pair]:
    lowered = data.lower()
    for ending in _IN_URLS if is_url else _IN_BODIES:
        passed = 0
        for at, found in _separators(lowered, ending) if ending in lowered else ():
            if at < passed:
                continue
            reach = max(at - _NAME_BYTES, 0)
            if found["flag"] and not _OPTION.search(lowered, reach, at):
                continue
            before = _NAME_START.search(lowered, reach, at)
            assert before
            start = before.start(1)
            if found["element"] and lowered[start - 1 : start] not in (b"<", b":"):
                continue
            name = data[start : found.end("ending")].decode()
            in_url = bool(found["equals"] and _AFTER_A_URL_SEPARATOR.search(lowered, max(start - 6, 0), start))
            level = secrecy(name, in_url=in_url)
            if (telling := _TELLING.get(name.lower())) and telling.search(lowered, max(start - 200, 0), start):
                level = Secrecy.ALWAYS
            if level is not Secrecy.NEVER and (value := _value(found, in_url).match(data, found.end())):
                # Names inside a long bare value would each give most of it again.
                passed = value.end() if len(value[0]) > _LONG_BYTES and not found["quote"] else 0
                yield Pair(name, value[0].decode(errors="replace"), *value.span(), level, in_url, bool(found["prose"]))


def _separators(lowered: bytes, ending: bytes) -> Iterator[tuple[int, re.Match[bytes]]]:
    """One ending at a time, since a search for a fixed word is many times quicker than for any of several."""
    onward = 0
    while (at := lowered.find(ending, onward)) >= 0:
        if found := _SEPARATOR.match(lowered, at + len(ending)):
            yield at, found
        onward = found.end() if found else at + 1


def _value(separator: re.Match[bytes], in_url: bool) -> re.Pattern[bytes]:
    if separator["encoded"]:
        return _IN_ENCODED_QUOTES
    if quote := separator["quote"]:
        # After `name=`, a plain double quote more often ends a JSON string than opens a value.
        is_json = quote == b'"' and not (separator["equals"] or separator["prose"])
        return _IN_JSON if is_json else _IN_QUOTES if quote != b'"' else _WORD_IN_QUOTES
    return _IN_A_PART if separator["part"] else _IN_A_URL if in_url else _BARE


def unescaped(value: str) -> str:
    """A value without the escapes of the JSON strings that it stands in."""
    with suppress(ValueError):
        for _ in range(3):
            value = json.loads(f'"{value}"') if "\\" in value else value
    return value
