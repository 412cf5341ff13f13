"""A hand-in is saved as a work, which only a fuller one of the same progress replaces."""

from functools import partial
from pathlib import Path

from cardlab.learner.hand_in import HandIn
from cardlab.storage.folders import home
from cardlab.storage.seals import mark_of
from cardlab.storage.stored import read_json
from cardlab.storage.text import as_text
from cardlab.storage.typed import folded
from cardlab.storage.versioned import MEGABYTES, NewerFormat
from cardlab.storage.works import Work


def as_work(hand_in: HandIn) -> Work:
    """Return the work. Its name counts too, since a course folder may be copied for a class."""
    mark = mark_of("hand-in", hand_in.source or home().resolve(), folded(hand_in.name))
    files = {hand_in.file: hand_in.text}
    return Work(mark, Path(hand_in.file).stem, files, covers=partial(_covers, hand_in))


def _covers(new: HandIn, content: bytes) -> bool:
    try:
        old = HandIn.from_stored(read_json(as_text(content, MEGABYTES)))
    except (ValueError, NewerFormat):
        return False
    return holds_all_of(new, old)


def holds_all_of(new: HandIn, old: HandIn) -> bool:
    counts = _counts(new)
    return all(counts.get(key, 0) >= count for key, count in _counts(old).items())


def _counts(hand_in: HandIn) -> dict[tuple[str, ...], int]:
    """Return every count that grows as a learner works."""
    counts: dict[tuple[str, ...], int] = {}
    for name, entry in hand_in.exercises.items():
        counts[name, "solved"] = entry.was_ever_solved
        counts[name, "attempts"], counts[name, "hints"] = entry.attempts, entry.hints
        counts |= {(name, "mistakes", rule): times for rule, times in entry.mistakes.items()}
        counts |= {(name, "wrong", answer): times for answer, times in entry.wrong.items()}
    for rule, tally in hand_in.practice.items():
        counts[rule, "right"], counts[rule, "missed"] = tally.right, tally.missed
    for name, work in hand_in.labs.items():
        counts[name, "solution"] = bool(work.solution_at)
    return counts | {(name, "puzzle"): 1 for name in hand_in.puzzles}
