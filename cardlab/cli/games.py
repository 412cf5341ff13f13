"""The commands that take a file of games."""

from pathlib import Path

from cardlab.cli.terminal import fail, tell
from cardlab.course.checking import check_file
from cardlab.language import N_, _, cause_of, say
from cardlab.publish.export.game_page import game_page as make_page
from cardlab.publish.outputs import may_write as is_untouched
from cardlab.publish.outputs import write as write_text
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


def export(path: Path, output: Path | None, force: bool) -> int:
    try:
        reading = read_file(path)
    except OSError as error:
        return fail(cannot_read(path, error))
    if reading.errors:
        return max(map(fail, reading.errors))
    page = output or path.with_suffix(".html")
    try:
        if page.exists() and page.samefile(path):
            return fail(_("The page would replace the game itself. Name another with --output."))
        if page.exists() and not (force or is_untouched(page)):
            problem = N_(
                "{page} is not as cardlab wrote it. Use --output, or --force to replace it."
            )
            return fail(say(problem, page=page))
        write_text(page, make_page(reading.records))
    except OSError as error:
        return fail(say(N_("Cannot write {path}: {cause}."), path=page, cause=cause_of(error)))
    except ValueError as error:
        return fail(f"{path}: {error}")
    tell(say(N_("Wrote {page}. Open it in any browser."), page=page))
    return 0
