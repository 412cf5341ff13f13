"""Opening the course: its notebooks are brought up to date, and then served."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cardlab.cli import server
from cardlab.cli.terminal import fail, tell
from cardlab.course.own_lessons import OwnLessons
from cardlab.course.syllabus import FIRST_PAGE, OWN_GAMES, TEACHER, read_course
from cardlab.language import N_, _, cause_of, languages, say, speaking
from cardlab.publish.links import file_name
from cardlab.records.saved_games import TO_OPEN

_READ_ONLY = N_("{folder} is read-only. The lessons work, but progress is not kept.")


@dataclass(frozen=True)
class Launch:
    folder: Path
    port: int | None
    browser: bool
    as_app: bool = False

    def course(self) -> int:
        return self._open(FIRST_PAGE)

    def teacher(self) -> int:
        return self._open(TEACHER)

    def game(self, path: Path) -> int:
        os.environ[TO_OPEN] = str(path.resolve())
        return self._open(OWN_GAMES)

    def lesson(self, path: Path) -> int:
        try:
            lesson, earlier = OwnLessons(self.folder).take_in(path)
        except OSError as error:
            return self._cannot_write(error)
        except ValueError as error:
            return fail(error)
        if earlier and earlier.title != lesson.title:
            notice = N_("This replaces “{title}”, which has the same id. To keep both, change one.")
            tell(say(notice, title=earlier.title))
        return self._open(lesson.id)

    def _open(self, page_id: str) -> int:
        if self.port and (cause := server.port_problem(self.port)):
            problem = N_("Cannot use port {port}: {cause}. Choose another with --port.")
            return fail(say(problem, port=self.port, cause=cause))
        server.skip_slow_import()
        return self._open_as_app(page_id) if self.as_app else self._open_notebook(page_id)

    def _open_as_app(self, page_id: str) -> int:
        tell(_("Getting the lessons ready…"))
        home = self.folder.resolve()
        try:
            home.mkdir(parents=True, exist_ok=True)
            problems = OwnLessons(self.folder).proved().problems
        except OSError as error:
            return self._cannot_write(error)
        where = N_("Your progress and games are in {folder}")
        tell(say(where if os.access(home, os.W_OK) else _READ_ONLY, folder=home))
        for problem in problems:
            fail(problem)
        from cardlab.cli.app.server import serve  # only plain pages need Voila

        serve(home, file_name(page_id), self.port, self.browser)
        return 0

    def _open_notebook(self, page_id: str) -> int:
        with ExitStack() as cleanup:
            home = notebooks = self.folder.resolve()
            if home.is_dir() and not os.access(home, os.W_OK):
                notebooks = Path(cleanup.enter_context(TemporaryDirectory(prefix="cardlab-")))
            tell(_("Getting the lessons ready…"))
            try:
                proved = OwnLessons(self.folder).proved()
                kept = self.install(notebooks, proved)
            except OSError as error:
                return self._cannot_write(error)
            where = N_("Your notebooks are in {folder}")
            tell(say(where if notebooks == home else _READ_ONLY, folder=home))
            for path in kept:
                tell(say(N_("Kept your own {name}. Delete it to get a fresh one."), name=path.name))
            for problem in proved.problems:
                fail(problem)
            server.serve(notebooks, home, file_name(page_id), self.port, self.browser)
        return 0

    def install(self, notebooks: Path, proved: OwnLessons) -> list[Path]:
        """In every language, so that the switch on the map is a plain link."""
        from cardlab.publish.folder import install  # only now, as nbformat imports jsonschema

        kept = []
        for language in languages():
            with speaking(language):
                read = OwnLessons(self.folder).lessons  # anew in each language, but proved once
                own = [lesson for path, lesson in read.items() if path in proved.lessons]
                kept += install(read_course(), notebooks, own)
        return kept

    def _cannot_write(self, error: OSError) -> int:
        problem = N_("Cannot write to {path}: {cause}. Choose another folder with --dir.")
        return fail(say(problem, path=error.filename or self.folder, cause=cause_of(error)))
