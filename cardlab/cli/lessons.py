"""The commands that take a lesson."""

from pathlib import Path

from cardlab.cli.terminal import fail, tell
from cardlab.course.checking import check_lesson
from cardlab.language import N_, ngettext, say
from cardlab.records.files import cannot_read


def check(path: Path) -> int:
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
