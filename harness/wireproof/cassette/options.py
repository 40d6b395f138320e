"""Options as users type them."""

import re
from collections.abc import Iterable
from typing import TypeVar, cast

Value = TypeVar("Value")


def listed(values: Iterable[Value]) -> list[Value]:
    """An option's values, where one value may stand without its list."""
    return [cast(Value, values)] if isinstance(values, (str, re.Pattern)) else list(values)
