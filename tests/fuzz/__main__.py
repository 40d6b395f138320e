"""Fuzzes one target with atheris: `python -m fuzz reply -max_total_time=60`. Turn each find into a test."""

import random
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wireproof"]):
    from fuzz.mutations import mutate
    from fuzz.targets import TARGETS, seeds


def mutator(data, max_size, seed):
    return mutate(data, random.Random(seed))[:max_size] if seed % 2 else atheris.Mutate(data, max_size)


target = TARGETS[sys.argv[1]]
with tempfile.TemporaryDirectory() as corpus:
    for number, seed in enumerate(seeds(target)):
        Path(corpus, str(number)).write_bytes(seed)
    options = ["-timeout=5", "-rss_limit_mb=1024", f"-artifact_prefix={tempfile.gettempdir()}/", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], corpus, *options], target, custom_mutator=mutator)
    atheris.Fuzz()
