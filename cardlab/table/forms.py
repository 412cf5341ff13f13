"""The parts that all forms have."""

from cardlab.table.controls import Action, Group, Words, group
from cardlab.table.notes import Line, Status


def foot(status: Status, *actions: Action) -> Group:
    """Return the buttons at the end of a form, and its word on what is wrong."""
    message = Words("message", (Line(status.text, "bare"),), ("message", status.tone))
    return group("foot", group("actions", *actions), message)


def advice(text: str) -> Words:
    return Words("advice", (Line(text, "bare"),), ("advice",))
