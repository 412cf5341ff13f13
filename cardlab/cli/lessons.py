"""The commands that take a lesson."""

import re
from pathlib import Path

from cardlab.cli.terminal import fail, tell
from cardlab.course.checking import check_lesson
from cardlab.language import N_, ngettext, say
from cardlab.records.files import cannot_read
from cardlab.records.text import read_text


def is_lesson(path: Path) -> bool:
    """By its text as well as its name, since Notepad adds “.txt” to any name."""
    is_markdown = path.suffix.lower() in (".md", ".markdown")
    try:
        text = read_text(path)
    except (OSError, ValueError):
        return is_markdown
    text = text.replace("\r", "\n")
    has_fence = re.search(r"(?m)^ {0,3}(```|~~~)", text)
    before_games, *games = re.split(r"(?im)^[ \t]*game\b", text, maxsplit=1)
    has_front_matter = re.search(r"(?m)^\w+:", before_games.rpartition("\n---")[0])
    return bool(has_fence or (is_markdown and (has_front_matter or not games)))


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
