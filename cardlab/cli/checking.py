"""`cardlab check`, and the checks that come before a file is opened."""

from collections.abc import Iterable
from glob import glob
from pathlib import Path

from cardlab.cli.terminal import fail, tell
from cardlab.course.checking import check_file, check_lesson, is_lesson
from cardlab.language import N_, ngettext, say
from cardlab.records.summary import summaries
from cardlab.storage.errors import cannot_read


def check_all(patterns: Iterable[Path]) -> int:
    paths = (path for pattern in patterns for path in _matching(pattern))
    return max(check_lesson_file(path) if is_lesson(path) else _check_games(path) for path in paths)


def _matching(pattern: Path) -> list[Path]:
    """The shells of Windows hand on `*.cards` as it was typed."""
    found = glob(str(pattern).replace("[", "[[]")) if "*" in str(pattern) else []  # noqa: PTH207
    return sorted(map(Path, found)) or [pattern]


def check_lesson_file(path: Path) -> int:
    try:
        reading = check_lesson(path)
    except OSError as error:
        return fail(cannot_read(path, error))
    for mistake in reading.errors:
        tell(mistake)
    if reading.errors or not reading.lesson:
        return 1
    count = len(reading.lesson.exercises)
    proved = ngettext("{count} exercise proved", "{count} exercises proved", count)
    summary = N_("{path}: {title}, {proved}.")
    tell(say(summary, path=path, title=reading.lesson.title, proved=proved.format(count=count)))
    return 0


def _check_games(path: Path) -> int:
    try:
        reading = check_file(path)
    except OSError as error:
        return fail(cannot_read(path, error))
    for line in reading.errors or (f"{path}: {each}" for each in summaries(reading.records)):
        tell(line)
    return int(bool(reading.errors))


def can_be_replayed(path: Path) -> bool:
    try:
        reading = check_file(path)
    except OSError as error:
        return not fail(cannot_read(path, error))
    for mistake in reading.errors:
        fail(mistake)
    return bool(reading.records)
