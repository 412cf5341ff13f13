"""These commands bring the course's notebooks up to date, and then serve them."""

import os
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from cardlab.cli import folders
from cardlab.course.syllabus import FIRST_PAGE, OWN_GAMES, TEACHER
from cardlab.language import N_, _, say
from cardlab.learner.own_lessons import OwnLessons
from cardlab.pages.notebooks.links import file_name
from cardlab.records.saved_games import TO_OPEN
from cardlab.serve import environment, notebooks
from cardlab.serve.kernel import importing
from cardlab.serve.lab import server as lab
from cardlab.serve.lab.backlog import refreshing
from cardlab.serve.terminal import fail, tell

_IN_FOLDER = N_("Your notebooks are in {folder}")
_READ_ONLY = N_("{folder} is read-only. The lessons work, but progress is not kept.")


def write_notebooks(home: Path) -> int:
    """Write the notebooks for someone who starts Jupyter themselves."""
    if folders.check_jupyters_own():
        return 1
    tell(_("Getting the lessons ready…"))
    try:
        notebooks.refresh(home, home)
    except OSError as error:
        return folders.cannot_write(home, error)
    tell(say(_IN_FOLDER, folder=home))
    advice = N_("Open {name} there in your own Jupyter, and choose Run > Run All Cells.")
    tell(say(advice, name=file_name(FIRST_PAGE)))
    return 0


@dataclass(frozen=True)
class Launch:
    home: Path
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
            lesson, notice = OwnLessons(self.home).take_in(path)
        except OSError as error:
            return folders.cannot_write(self.home, error)
        except ValueError as error:
            return fail(error)
        if notice:
            tell(notice)
        return self._open(lesson.id)

    def _open(self, page_id: str) -> int:
        if self.port and (cause := environment.port_problem(self.port)):
            problem = N_("Cannot use port {port}: {cause}. Choose another with --port.")
            return fail(say(problem, port=self.port, cause=cause))
        tell(_("Getting the lessons ready…"))
        return (self._open_plain_page if self.as_app else self._open_notebook)(file_name(page_id))

    def _open_plain_page(self, page: str) -> int:
        try:
            is_read_only = folders.is_read_only(self.home)
        except OSError as error:
            return folders.cannot_write(self.home, error)
        where = N_("Your progress and games are in {folder}")
        tell(say(_READ_ONLY if is_read_only else where, folder=self.home))
        for problem in OwnLessons(self.home).proved().problems:
            fail(problem)
        with importing():  # only plain pages need Voila
            from cardlab.serve.plain.server import serve

        serve(self.home, page, self.port, self.browser)
        return 0

    def _open_notebook(self, page: str) -> int:
        if folders.check_jupyters_own():
            return 1
        with ExitStack() as cleanup:
            folder = self.home
            try:
                if is_read_only := folders.is_read_only(self.home):
                    folder = Path(cleanup.enter_context(environment.scratch_folder()))
                backlog = cleanup.enter_context(refreshing(self.home, folder, page))
            except OSError as error:
                return folders.cannot_write(self.home, error)
            tell(say(_READ_ONLY if is_read_only else _IN_FOLDER, folder=self.home))
            lab.serve(folder, self.home, page, self.port, self.browser, backlog)
        return 0
