"""Bringing a learner's notebooks up to date."""

from pathlib import Path

from cardlab.cli import folders
from cardlab.cli.terminal import fail, tell
from cardlab.course.own_lessons import OwnLessons
from cardlab.course.syllabus import FIRST_PAGE, read_course
from cardlab.language import N_, _, cause_of, languages, say, speaking
from cardlab.pages.notebooks.links import file_name

IN_FOLDER = N_("Your notebooks are in {folder}")


def write(home: Path) -> int:
    """`cardlab notebooks`, for someone who starts Jupyter themselves."""
    if folders.check_jupyters_own():
        return 1
    tell(_("Getting the lessons ready…"))
    try:
        refresh(home, home)
    except OSError as error:
        return folders.cannot_write(home, error)
    tell(say(IN_FOLDER, folder=home))
    advice = N_("Open {name} there in your own Jupyter, and choose Run > Run All Cells.")
    tell(say(advice, name=file_name(FIRST_PAGE)))
    return 0


def refresh(home: Path, folder: Path) -> None:
    """Into `folder`, with the lessons of `home`. In every language, so that a link can switch."""
    from cardlab.pages.notebooks.folder import install  # only now, as nbformat imports jsonschema

    proved, kept = OwnLessons(home).proved(), []
    failures: dict[Path, Exception] = {}
    for language in languages():
        with speaking(language):
            kept += install(read_course(), folder)
            # Read anew in each language, but proved once.
            for path, lesson in OwnLessons(home).lessons.items():
                if path not in proved.lessons:
                    continue
                try:
                    kept += install(read_course(), folder, [lesson])
                except Exception as error:  # whatever is in one lesson, the others must open
                    failures[path] = error
    for path in kept:
        tell(say(N_("Kept your own {name}. Delete it to get a fresh one."), name=path.name))
    for problem in proved.problems:
        fail(problem)
    for path, failure in failures.items():
        cause = cause_of(failure) if isinstance(failure, OSError) else repr(failure)
        fail(say(N_("Cannot make a notebook of {path}: {cause}."), path=path, cause=cause))
