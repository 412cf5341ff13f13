"""A kernel does the slow part of opening a page here, while the browser still draws its text."""

from contextlib import suppress
from importlib import import_module

from cardlab.course.syllabus import FIRST_PAGE, MAP, read_course
from cardlab.language import speaking
from cardlab.learner.roster import Roster
from cardlab.pages.notebooks.links import read_name
from cardlab.pages.notebooks.picture import still
from cardlab.pages.rendering import prepare

_MODULES = {FIRST_PAGE: "cardlab.widgets.first_screen", MAP: "cardlab.widgets.progress_boards"}
_OF_A_TABLE = "widgets/style", "table/status", "table/card", "table/scene"


def warm_up(name: str) -> None:
    """Fill the caches that the notebook of this name needs. Nothing is run, shown or written."""
    page_id, language = read_name(name) or ("", None)
    with speaking(language), suppress(Exception):  # the page's own cell will show the cause
        Roster().current().progress.peek()
        import_module(_MODULES.get(page_id, "cardlab.widgets"))
        course = read_course()
        if page_id in course.page_ids and (page := course.page(page_id)).task_ids and page.tables:
            still(page.tables[0])
            prepare(*_OF_A_TABLE)
