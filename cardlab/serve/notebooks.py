"""A learner's notebooks are brought up to date before they are served."""

from pathlib import Path

from cardlab.course.syllabus import read_course
from cardlab.language import N_, cause_of, languages, say, speaking
from cardlab.learner.own_lessons import OwnLessons
from cardlab.serve.terminal import fail, tell


def refresh(home: Path, folder: Path) -> None:
    """Write the course and the lessons of `home` into `folder`, in every language."""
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
