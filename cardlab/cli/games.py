"""The commands that take a file of games."""

from pathlib import Path

from cardlab.cli.terminal import fail, tell
from cardlab.course.checking import check_file
from cardlab.records.files import cannot_read, read_file
from cardlab.records.summary import summaries


def check(paths: list[Path]) -> int:
    status = 0
    for path in paths:
        try:
            reading = check_file(path)
        except OSError as error:
            status = fail(cannot_read(path, error))
            continue
        status |= bool(reading.errors)
        for line in reading.errors or (f"{path}: {each}" for each in summaries(reading.records)):
            tell(line)
    return status


def can_be_replayed(path: Path) -> bool:
    try:
        reading = read_file(path)
    except OSError as error:
        return not fail(cannot_read(path, error))
    for mistake in reading.errors:
        fail(mistake)
    return bool(reading.records)
