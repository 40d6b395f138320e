"""Mutations that know JSON: byte flips alone rarely give a field a value of another type."""

import re

_TOKEN = re.compile(rb'"(?:[^"\\\n]|\\.)*"|-?\d+|true|false|null|\{[^{}\n]*\}|\[[^\[\]\n]*\]')
_VALUES = [
    b"null",
    b"true",
    b"-1",
    b"1e999",
    b'""',
    b'"\\ud83d"',
    b"[]",
    b"{}",
    b"[[1]]",
    b'{"a":[]}',
    b"[null]",
    b'"x"',
]


def mutate(data, random):
    """Swaps one value for an odd one or for another from the same input, or repeats, drops or cuts a stretch."""
    found = _TOKEN.search(data, random.randint(1, len(data) or 1))
    start, end = found.span() if found and random.random() < 0.8 else sorted(random.randint(0, len(data)) for _ in "ab")
    choices = random.choice([_VALUES, _VALUES, _TOKEN.findall(data) or _VALUES, [b"", data[start:end] * 2]])
    return data[:start] + random.choice(choices) + data[end:]
