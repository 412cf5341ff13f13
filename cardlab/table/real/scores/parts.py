"""The pieces of which the scorekeeper's pages are made."""

from cardlab.table.controls import Group, Part, Words, group
from cardlab.table.notes import LineKind, Status, lines


def page(id: str, *parts: Part | None) -> Group:
    return group(id, *parts, styles=["form", "scores", id])


def row(id: str, *parts: Part | None) -> Group:
    return group(id, *parts, styles=["scores-row", id])


def text(id: str, kind: LineKind, *texts: str) -> Words | None:
    notes = lines(kind, *texts)
    return Words(id, tuple(notes), (id,)) if notes else None


def message(status: Status) -> Words:
    """It is there even when empty, so that a screen reader hears what comes into it."""
    return Words("message", (status,), ("message", f"is-{status.tone}"))
