"""One learner's work is put together here from several files."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from cardlab.learner.first_answer import First
from cardlab.learner.hand_in import HandIn
from cardlab.learner.progress_format import Entry, Progress, Tally

_Value = TypeVar("_Value")
_Total = Callable[[Iterable[int]], int]
Done = HandIn | Progress


def latest(works: Sequence[Done]) -> Progress:
    """Put together files of one source. Counts only grow, so the highest holds the others."""
    tallies = _by_key(work.practice for work in works)
    practice = {rule: replace(max(each, key=_played)) for rule, each in tallies.items()}
    return _together(works, max, practice)


def joined(works: Sequence[Done]) -> Progress:
    """Add up different sources of one person. Of two first answers, the earlier one counts."""
    practice = {
        rule: replace(
            max(tallies, key=_played),
            right=sum(each.right for each in tallies),
            missed=sum(each.missed for each in tallies),
        )
        for rule, tallies in _by_key(work.practice for work in works).items()
    }
    for answers in _by_key(work.puzzles for work in works).values():
        for again in sorted(answers, key=_order)[1:]:
            for rule in practice.keys() & again.rules:
                practice[rule].take_back(again.outcome == "right")
    return _together(works, sum, practice)


def _together(works: Sequence[Done], total: _Total, practice: dict[str, Tally]) -> Progress:
    entries = _by_key(work.exercises for work in works)
    puzzles = _by_key(work.puzzles for work in works)
    return Progress(
        {name: _entry(each, total) for name, each in entries.items()},
        practice=practice,
        puzzles={name: min(each, key=_order) for name, each in puzzles.items()},
    )


def _entry(entries: list[Entry], total: _Total) -> Entry:
    if len(entries) == 1:
        return entries[0]

    def counted(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
        return {key: total(each) for key, each in _by_key(counts).items()}

    return Entry(
        any(each.solved for each in entries),
        total(each.attempts for each in entries),
        total(each.hints for each in entries),
        counted(each.mistakes for each in entries),
        counted(each.wrong for each in entries),
        min((each.first for each in entries), key=_order),
    )


def _order(first: First) -> tuple[object, ...]:
    """Sort by time. Of inferred answers, which have none, fewer mistakes and hints come first."""
    if not first.outcome:
        return 1, -first.help
    return 0, first.time, first.outcome != "right", first.help, len(first.rules), first.answer


def _played(tally: Tally) -> int:
    return tally.right + tally.missed


def _by_key(mappings: Iterable[Mapping[str, _Value]]) -> dict[str, list[_Value]]:
    found: dict[str, list[_Value]] = defaultdict(list)
    for mapping in mappings:
        for key, value in mapping.items():
            found[key].append(value)
    return found
