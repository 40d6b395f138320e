"""Misspells each word that a request writer sends, in its reader too, and lists those that no test notices.

PYTHONPATH=tests python -m mutation.request_fields [PROTOCOL_FOLDER ...]
"""

import ast
import inspect
import os
import re
import sys
from dataclasses import replace
from importlib import import_module
from itertools import product
from pathlib import Path

from wireproof.wire import CODECS

PACKAGE = "wireproof.wire.protocols"
# Keys of an `echo` that one module both sets and reads. They are never sent.
NOT_SENT = {"field", "part"}


def cases():
    """The example tests of requests, as functions with their arguments."""
    for name in ("test_request_types", "test_request_parts", "test_requests"):
        for title, test in vars(import_module(f"wire.{name}")).items():
            if title.startswith("test_") and not hasattr(test, "hypothesis"):
                marks = [mark.args for mark in getattr(test, "pytestmark", ())]
                rows = (
                    [{names: row} if isinstance(names, str) else dict(zip(names, row, strict=True)) for row in values]
                    for names, values in marks
                )
                for row in product(*rows):
                    yield test, {key: value for each in row for key, value in each.items()}


def spellings(tree):
    """Each place that spells a word: a string, or the name of an argument of `present`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node, "value"
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "present":
            yield from ((keyword, "arg") for keyword in node.keywords if keyword.arg)


def written_words(module):
    """The words in the module's writing functions, and in the tables and objects that are its constants."""
    for top in ast.parse(inspect.getsource(module)).body:
        is_table = isinstance(top, ast.Assign) and isinstance(top.value, ast.Dict | ast.Tuple)
        if is_table or re.search("write|^_label", getattr(top, "name", "")):
            yield from (word for node, place in spellings(top) if (word := getattr(node, place)).isidentifier())


def survives(modules, word, tests):
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    try:
        for module in modules:
            tree = ast.parse(inspect.getsource(module))
            for node, place in spellings(tree):
                setattr(node, place, " ".join(x + "x" * (x == word) for x in getattr(node, place).split(" ")))
            exec(compile(tree, module.__file__, "exec"), vars(module))
        for name, codec in CODECS.items():
            now = {side: getattr(codec, side) for side in ("read", "write")}
            CODECS[name] = replace(codec, **{side: f.__globals__[f.__name__] for side, f in now.items()})
        for test, arguments in tests:
            test(**arguments)
        os._exit(0)
    finally:
        os._exit(1)


def main(folders):
    root, every, missed = Path(import_module(PACKAGE).__file__).parent, list(cases()), 0
    # Once without a change, which also fills the caches that each child inherits.
    for test, arguments in every:
        test(**arguments)
    for folder in folders or sorted(path.parent.name for path in root.glob("*/request.py")):
        names = [name for name in ("built_ins", "media", "request") if (root / folder / f"{name}.py").exists()]
        modules = [import_module(f"{PACKAGE}.{folder}.{name}") for name in names]
        own = import_module(f"{PACKAGE}.{folder}.codec").CODECS
        tests = [
            case for case in every if case[1].get("protocol", next(iter(own))) in own and "provider" not in case[1]
        ]
        assert survives(modules, None, tests)
        words = sorted({word for module in modules for word in written_words(module)} - NOT_SENT)
        left = [word for word in words if survives(modules, word, tests)]
        missed += len(left)
        print(f"{folder}: {len(words) - len(left)} of {len(words)} noticed", *left, flush=True)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
