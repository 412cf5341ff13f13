"""These checks serve `cardlab check`, and also come before a file is opened."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from glob import glob
from pathlib import Path

from cardlab.bots.solver import TooMuchSearch, on_a_budget
from cardlab.course.checking import (
    Unproved,
    check_file,
    check_lesson,
    doubts_in,
    exercises_in,
    is_lesson,
)
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.lines_of_play import transcript
from cardlab.course.lesson import LessonReading
from cardlab.language import say_count
from cardlab.records.reading import Reading
from cardlab.records.summary import summaries
from cardlab.serve.terminal import fail, tell
from cardlab.storage.errors import cannot_read


def check_all(patterns: Iterable[Path], lists_lines: bool = False) -> int:
    paths = (path for pattern in patterns for path in _matching(pattern))
    return max(_check(path, lists_lines=lists_lines, is_strict=True) for path in paths)


def check_lesson_file(path: Path) -> int:
    """Check a lesson that is to be opened, which a doubtful explanation does not prevent."""
    return _check(path, check_lesson)


def _matching(pattern: Path) -> list[Path]:
    """Expand a pattern, since the shells of Windows hand on `*.cards` as it was typed."""
    found = glob(str(pattern).replace("[", "[[]")) if "*" in str(pattern) else []  # noqa: PTH207
    return sorted(map(Path, found)) or [pattern]


def _check(
    path: Path,
    read: Callable[[Path], LessonReading | Reading] | None = None,
    *,
    lists_lines: bool = False,
    is_strict: bool = False,
) -> int:
    with on_a_budget():
        try:
            reading = (read or (check_lesson if is_lesson(path) else check_file))(path)
        except OSError as error:
            return fail(cannot_read(path, error))
        mistakes = reading.errors or doubts_in(path, reading)
    if lists_lines and not reading.errors:
        _list_lines(reading)
    for mistake in mistakes:
        tell(mistake)
    has_doubts = any(not isinstance(each, Unproved) for each in mistakes)
    if reading.errors or (is_strict and has_doubts):
        return 1
    for line in _summaries(reading):
        tell(f"{path}: {line}")
    return 0


def _list_lines(reading: LessonReading | Reading) -> None:
    """Print each line of play, until the budget for searching is spent."""
    with on_a_budget(), suppress(TooMuchSearch):
        for exercise in exercises_in(reading):
            if isinstance(exercise, Challenge):
                tell(f"{exercise.id}: {exercise.prompt}")
                for line in transcript(exercise):
                    tell(line)


def _summaries(reading: LessonReading | Reading) -> Iterable[str]:
    if isinstance(reading, Reading):
        return summaries(reading.records)
    assert reading.lesson is not None
    count = len(reading.lesson.exercises)
    proved = say_count("{count} exercise proved", "{count} exercises proved", count)
    return [f"{reading.lesson.title}, {proved}."]


def can_be_replayed(path: Path) -> bool:
    try:
        reading = check_file(path)
    except OSError as error:
        return not fail(cannot_read(path, error))
    for mistake in reading.errors:
        fail(mistake)
    return bool(reading.records)
