"""The basis of a transcript in format version 1, which states none: it is what wireproof 0.1.0 bundled.

version1.json holds that release's scenarios, its profiles' deviations, and the warnings and errors that it could find
in each protocol. It never changes.
"""

import json
import re
from functools import cache
from pathlib import Path

from wireproof.model import JsonObject
from wireproof.suite.transcript import Basis

# Rules of that release that have since been widened, and the findings under each that it could not make.
_WIDENED = {
    "field-missing": re.compile(r": (?!(message|response)\.(id|role|model|usage|object) )\w+[.\[]"),
    "stream-disagrees": re.compile(r": (?!the text \(|the calls are only|the final output lacks)"),
    "reasoning-in-text": re.compile(r": Harmony markup"),
}


def is_found_since(rule: str, message: str) -> bool:
    return rule in _WIDENED and bool(_WIDENED[rule].search(message))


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
