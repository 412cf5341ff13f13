"""One learner's work is put together here from several files.

The counts in a file are those of its own source, and those that were carried in from others.
A source's counts only grow, so of two files the higher count holds the lower one. The counts of
different sources add up. So nothing counts twice, however often and whichever way it is carried.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from cardlab.learner.first_answer import First
from cardlab.learner.hand_in import HandIn
from cardlab.learner.progress_format import (
    FORMAT,
    MOST,
    Entry,
    LabWork,
    Progress,
    Tally,
    from_stored,
    to_stored,
)
from cardlab.storage.stored import read_json
from cardlab.storage.versioned import NewerFormat

_Value = TypeVar("_Value")
Done = HandIn | Progress


def merged(works: Sequence[Done]) -> Progress:
    """Return all the work under the first file's name and source. The earlier answer is first."""
    shares: dict[str, Counter[str]] = defaultdict(Counter)
    for work in works:
        for source, counts in _shares(work).items():
            shares[source] |= counts
    total = sum(shares.values(), Counter[str]())
    answers = _by_key(work.puzzles for work in works)
    puzzles = {name: min(each, key=_order) for name, each in answers.items()}
    total += _counts_of_puzzles(puzzles)
    total = Counter({key: min(count, MOST) for key, count in total.items()})
    entries = _by_key(work.exercises for work in works)
    tallies = _by_key(work.practice for work in works)
    own = works[0]
    return Progress(
        {name: _entry(name, each, total) for name, each in entries.items()},
        own.last,
        own.name,
        own.source,
        {rule: _tally(rule, each, total) for rule, each in tallies.items()},
        puzzles,
        {source: dict(counts) for source, counts in shares.items() if source != own.source},
        {name: _lab_work(each) for name, each in _by_key(work.labs for work in works).items()},
    )


def merged_files(ours: bytes, theirs: bytes) -> bytes:
    """Put together two progress files that grew from one. Raises `ValueError` for a bad one."""
    try:
        one, other = (from_stored(read_json(each.decode())) for each in (ours, theirs))
    except NewerFormat as error:
        raise ValueError("One of the progress files is from a newer cardlab.") from error
    source = one.source or other.source
    both = merged([replace(one, source=source), replace(other, source=source)])
    later = max(one, other, key=_last_answered)
    both.name, both.last = one.name or other.name, later.last or one.last or other.last
    return FORMAT.text(to_stored(both)).encode()


def sources_of(work: Done) -> set[str]:
    """Return every source whose work a file holds. Two files that share one are related."""
    return {work.source, *work.carried} - {""}


def _shares(work: Done) -> dict[str, Counter[str]]:
    carried = {key: Counter(counts) for key, counts in work.carried.items() if key != work.source}
    return carried | {work.source: _counts(work) - sum(carried.values(), Counter[str]())}


def _counts(work: Done) -> Counter[str]:
    """Leave out the puzzles that have a name, since each counts once wherever it was played."""
    counts = Counter[str]()
    for name, entry in work.exercises.items():
        counts[f"{name} passed"] = entry.attempts - sum(entry.wrong.values())
        counts[f"{name} hints"] = entry.hints
        counts.update({f"{name} mistake {rule}": each for rule, each in entry.mistakes.items()})
        counts.update({f"{name} wrong {answer}": each for answer, each in entry.wrong.items()})
    for rule, tally in work.practice.items():
        counts.update({f"{rule} right": tally.right, f"{rule} missed": tally.missed})
    return counts - _counts_of_puzzles(work.puzzles)


def _counts_of_puzzles(puzzles: Mapping[str, First]) -> Counter[str]:
    return Counter(
        f"{rule} right" if first.outcome == "right" else f"{rule} missed"
        for first in puzzles.values()
        for rule in first.rules
    )


def _entry(name: str, entries: list[Entry], total: Counter[str]) -> Entry:
    if len(entries) == 1:
        return entries[0]
    wrong = {key: total[f"{name} wrong {key}"] for each in entries for key in each.wrong}
    return Entry(
        any(each.solved for each in entries),
        min(total[f"{name} passed"] + sum(wrong.values()), MOST),
        total[f"{name} hints"],
        {key: total[f"{name} mistake {key}"] for each in entries for key in each.mistakes},
        wrong,
        min((each.first for each in entries), key=_order),
    )


def _tally(rule: str, tallies: list[Tally], total: Counter[str]) -> Tally:
    """The level is that of the file with the most practice."""
    if len(tallies) == 1:
        return tallies[0]
    most = max(tallies, key=lambda tally: tally.right + tally.missed)
    return replace(most, right=total[f"{rule} right"], missed=total[f"{rule} missed"])


def _lab_work(works: list[LabWork]) -> LabWork:
    """What happened first stands, but the bot is the latest."""
    latest = max(works, key=lambda work: (work.code_at, work.code))
    solved_at = min(filter(None, (work.solved_at for work in works)), default="")
    solution_at = min(filter(None, (work.solution_at for work in works)), default="")
    return replace(latest, solved_at=solved_at, solution_at=solution_at)


def _order(first: First) -> tuple[object, ...]:
    """Sort by time. Of inferred answers, which have none, fewer mistakes and hints come first."""
    if not first.outcome:
        return 1, -first.help
    return 0, first.time, first.outcome != "right", first.help, len(first.rules), first.answer


def _last_answered(work: Done) -> str:
    return max((entry.first.time for entry in work.exercises.values()), default="")


def _by_key(mappings: Iterable[Mapping[str, _Value]]) -> dict[str, list[_Value]]:
    found: dict[str, list[_Value]] = defaultdict(list)
    for mapping in mappings:
        for key, value in mapping.items():
            found[key].append(value)
    return found
