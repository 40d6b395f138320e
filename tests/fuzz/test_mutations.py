import random

import pytest

from fuzz.mutations import mutate
from fuzz.targets import TARGETS, seeds


@pytest.mark.parametrize("target", TARGETS.values())
def test_mutated_input_gives_a_reading_or_a_named_error(target):
    seeded, samples = random.Random(1), seeds(target)
    for _ in range(1500):
        data = seeded.choice(samples)
        for _ in range(seeded.randint(1, 3)):
            data = mutate(data, seeded)
        target(data)
