"""The commands that take a file of games."""

from pathlib import Path

from cardlab.cli.terminal import fail, tell
from cardlab.course.checking import check_file
from cardlab.records.files import cannot_read, read_file
from cardlab.records.summary import summaries


def check(path: Path) -> int:
    try:
        reading = check_file(path)
    except OSError as error:
        return fail(cannot_read(path, error))
    for line in reading.errors or (f"{path}: {each}" for each in summaries(reading.records)):
        tell(line)
    return int(bool(reading.errors))


def can_be_replayed(path: Path) -> bool:
    try:
        reading = read_file(path)
    except OSError as error:
        return not fail(cannot_read(path, error))
    for mistake in reading.errors:
        fail(mistake)
    return bool(reading.records)
