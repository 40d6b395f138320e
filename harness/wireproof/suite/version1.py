"""The basis of a transcript in format version 1, which states none: it is what wireproof 0.1.0 bundled.

version1.json holds that release's scenarios, its profiles' deviations, and the warnings and errors that it could find
in each protocol. It never changes.
"""

import json
from functools import cache
from pathlib import Path

from wireproof.model import JsonObject
from wireproof.suite.transcript import Basis


def version1_basis(provider: str, protocol: str, scenario: str) -> Basis:
    """It has no digest, and its rules are all those that might have been found."""
    released = _released()
    return Basis(
        wireproof="0.1.0",
        rules=released["rules"]["*"] + released["rules"].get(protocol, []),
        waivers=released["deviations"].get(provider, ()),
        scenario=released["scenarios"].get(scenario),
    )


@cache
def _released() -> JsonObject:
    released: JsonObject = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return released
