"""A provider's habits: edits, given as data, to the events that a writer makes."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Habit:
    name: str
