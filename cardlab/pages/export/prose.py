"""Prose on an exported page, where no link may lead to a file that is not there."""

import re
from collections.abc import Collection

from cardlab.course.lesson import Lesson
from cardlab.course.parts import Prose
from cardlab.course.prose import to_html
from cardlab.course.rulebook import rulebook
from cardlab.course.syllabus import FIRST_PAGE, MAP, RULEBOOKS, Course
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.rendering import render

_LINK_TO_A_NOTEBOOK = re.compile(r'(?s)<a href="([a-z0-9-]+)(?:\.[a-z]+)?\.ipynb">(.*?)</a>')


def prose_html(markdown: str, beside: Collection[str]) -> str:
    """A link leads to the page's own copy of a rulebook, or to a page, or else is plain text."""

    def relinked(found: re.Match[str]) -> str:
        page_id, words = found.groups()
        page_id = FIRST_PAGE if page_id == MAP else page_id  # which holds the map here
        if page_id not in beside and page_id not in RULEBOOKS:
            return words
        address = f"#{page_id}" if page_id in RULEBOOKS else page_name(page_id)
        return render("export/link", address=address, html=words)

    return _LINK_TO_A_NOTEBOOK.sub(relinked, to_html(markdown))


def linked_rulebooks(lesson: Lesson, course: Course) -> list[dict[str, object]]:
    """Return the rulebooks that a lesson links to. A page that is sent alone must carry them."""
    html = "".join(to_html(part.markdown) for part in lesson.parts if isinstance(part, Prose))
    linked = {page_id for page_id, _words in _LINK_TO_A_NOTEBOOK.findall(html)}
    taught = {*lesson.teaches, *(rule for each in lesson.exercises for rule in each.teaches)}
    return [
        {
            "page": course.page(page_id),
            "sections": [
                (f"{game}/{name}", f"{game}/{name}" in taught, to_html(section.under("###")))
                for name, section in rulebook(game).items()
            ],
        }
        for page_id, game in RULEBOOKS.items()
        if page_id in linked
    ]
