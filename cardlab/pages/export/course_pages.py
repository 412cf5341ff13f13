"""This exports the pages of the course, and names their files."""

from collections.abc import Collection, Iterator

from cardlab.course.labs import Lab
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, Listing, WholeGame
from cardlab.course.syllabus import MAP, REAL_TABLE, Course
from cardlab.game.thinking import finished
from cardlab.pages.export.game_page import game_page
from cardlab.pages.export.lesson_page import KEEPER, lesson_page
from cardlab.pages.export.shell import keeper_page
from cardlab.pages.notebooks.links import page_name


def is_exportable(page: Lesson) -> bool:
    """Tell whether a page is of any use without a kernel."""
    if isinstance(page, Lab):
        return False
    live = AnnotatedGame(""), *map(Listing, ("teacher", "practice", *REAL_TABLE))
    return not any(isinstance(part, WholeGame) or part in live for part in page.parts)


def exportable(course: Course) -> list[Lesson]:
    """Leave out the map, which the first page holds here, and the skipping that only it follows."""
    pages = (page for page in course.pages if page.id not in (MAP, *course.skip_ids))
    return [*filter(is_exportable, pages)]


def export_page(page: Lesson, course: Course, beside: Collection[str] = ()) -> str:
    if page.id in course.game_ids:
        return finished(game_page([course.game(page.id)], beside))
    return lesson_page(page, course, beside)


def export_course(course: Course) -> Iterator[tuple[str, str]]:
    pages = exportable(course)
    ids = {page.id for page in pages}
    yield from ((page_name(page.id), export_page(page, course, ids)) for page in pages)
    yield page_name(KEEPER), keeper_page()
