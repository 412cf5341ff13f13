"""A learner's notebooks are brought up to date before they are served."""

# The course is imported only where it is needed, as most starts have nothing to write.

import json
import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from cardlab.language import N_, cause_of, languages, say, speaking
from cardlab.pages.notebooks.digests import untouched_digest
from cardlab.serve.edition import read_stamp, write_stamp
from cardlab.serve.terminal import fail, tell
from cardlab.storage.atomic import write_text

READY_MADE = "CARDLAB_NOTEBOOKS"  # a folder from which they are copied, and so need not be drawn


def refresh(home: Path, folder: Path, ready_made: Path | None = None) -> None:
    """Write the course and the lessons of `home` into `folder`, in every language."""
    digests, due = survey(folder, ready_made)
    if due:
        from cardlab.course.syllabus import read_course
        from cardlab.pages.notebooks.folder import install

        for language in languages():
            with speaking(language):
                install(read_course(), folder)
        write_stamp(folder, {name: untouched_digest(folder / name) or "" for name in digests})
    refresh_own(home, folder)


def survey(folder: Path, ready_made: Path | None) -> tuple[dict[str, str], list[str]]:
    """Return the digests that are known, and the notebooks that may need writing.

    Those that are ready made are copied at once, and each that the learner has edited is named.
    """
    folder.mkdir(parents=True, exist_ok=True)
    originals = read_stamp(ready_made) if ready_made else {}
    digests = originals or read_stamp(folder) or dict.fromkeys(_names(), "")
    kept, due = [], []
    for name, digest in digests.items():
        found = untouched_digest(folder / name)
        if found is None and os.path.lexists(folder / name):
            kept.append(folder / name)
        elif found != digest:
            due.append(name)
    _tell_of(kept)
    if ready_made and (copies := [name for name in due if originals.get(name)]):
        _copy(copies, ready_made, folder)
    return digests, [name for name in due if not originals.get(name)]


def refresh_own(home: Path, folder: Path) -> None:
    """Write the notebooks of the lessons of `home`, which are looked at anew every time."""
    if not (home / "lessons").exists():
        return
    from cardlab.course.syllabus import read_course
    from cardlab.learner.own_lessons import OwnLessons
    from cardlab.pages.notebooks.folder import install

    proved, kept = OwnLessons(home).proved(), []
    failures: dict[Path, Exception] = {}
    for language in languages():
        with speaking(language):
            # Read anew in each language, but proved once.
            for path, lesson in OwnLessons(home).lessons.items():
                if path not in proved.lessons:
                    continue
                try:
                    kept += install(read_course(), folder, [lesson])
                except Exception as error:  # whatever is in one lesson, the others must open
                    failures[path] = error
    _tell_of(kept)
    for problem in proved.problems:
        fail(problem)
    for path, failure in failures.items():
        cause = cause_of(failure) if isinstance(failure, OSError) else repr(failure)
        fail(say(N_("Cannot make a notebook of {path}: {cause}."), path=path, cause=cause))


def _names() -> list[str]:
    from cardlab.course.syllabus import read_course
    from cardlab.pages.notebooks.links import file_name

    page_ids = read_course().page_ids
    return [file_name(page_id, language) for language in languages() for page_id in page_ids]


def _copy(names: Iterable[str], source: Path, folder: Path) -> None:
    from nbformat.v4 import to_notebook_json

    from cardlab.pages.notebooks.signing import open_notary

    with closing((notary := open_notary()).store):
        for name in names:
            text = (source / name).read_text("utf-8")
            notary.sign(to_notebook_json(json.loads(text)))  # or its pictures would be hidden
            write_text(folder / name, text)


def _tell_of(kept: Iterable[Path]) -> None:
    for path in kept:
        tell(say(N_("Kept your own {name}. Delete it to get a fresh one."), name=path.name))
