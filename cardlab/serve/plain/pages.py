"""Each plain page is made from a notebook that holds only text and our one-line calls."""

import re
import secrets

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import MAP, read_course
from cardlab.language import _, current
from cardlab.learner.own_lessons import OwnLessons
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.notebooks.notebook import Json, cells_of

_RUN = secrets.token_hex(4)  # a browser keeps scripts and styles until cardlab starts again


def find(page_id: str) -> Lesson | None:
    course = read_course()
    if page_id in course.page_ids:
        return course.page(page_id)
    proved = OwnLessons().proved(page_id).lessons.values()
    return next((lesson for lesson in proved if lesson.id == page_id), None)


def plain_notebook(lesson: Lesson) -> Json:
    """Return the page's notebook. Its metadata has what is shown while the cells run."""
    cells = [*cells_of(lesson.without_python(), read_course(), None)]
    calls = [cell.source for cell in cells if cell.kind == "code"]
    blocks = [
        {"widget": re.findall(r"widgets\.(\w+)", cell.source)[0]}
        if cell.kind == "code"
        else {"html": cell.as_html()}
        for cell in cells
    ]
    unrun: Json = {"cell_type": "code", "metadata": {}, "execution_count": None, "outputs": []}
    return {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {
            "kernelspec": {"name": "python3", "language": "python", "display_name": "Python 3"},
            "page": {"id": lesson.id, "title": lesson.title, "blocks": blocks, **frame()},
        },
        "cells": [{**unrun, "source": call} for call in calls],
    }


def frame() -> Json:
    """Return the values and the words that every page has."""
    return {
        "run": _RUN,
        "language": current(),
        "map": file_name(MAP),
        "words": {
            "map": _("Course map"),
            "loading": _("Loading…"),
            "failed": _("Something went wrong in cardlab. Try that again."),
            "no_script": _("This page needs JavaScript. Switch it on in your browser."),
            "asleep": _("This page has gone to sleep. Your progress is saved."),
            "stopped": _("cardlab has stopped. Start it again, and open the address it shows."),
            "reload": _("Load the page again"),
        },
    }
