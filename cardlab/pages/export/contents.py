"""The exported course's first page: one way on, and the tracks folded."""

import json
from collections.abc import Collection

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import OTHER_PAGES, Course
from cardlab.language import _
from cardlab.pages.export import results


def contents(course: Course, beside: Collection[str]) -> dict[str, object]:
    sections = [
        *((track.title, track.summary, track.lesson_ids) for track in course.tracks),
        (_("Playing tonight?"), _("All you need, in 20 minutes."), course.tonight_ids),
        (_("More"), "", [*OTHER_PAGES]),
    ]
    path = [each for track in course.tracks if not track.is_optional for each in track.lesson_ids]
    pages = (course.page(each) for each in path if each in beside)
    return {
        "kind": "contents",
        "first": next((page for page in pages if page.exercises), None),
        "sections": [
            (
                title,
                summary,
                [_row(course.page(each), each in path) for each in ids if each in beside],
            )
            for title, summary, ids in sections
        ],
    }


def following(lesson: Lesson, course: Course, beside: Collection[str]) -> Lesson | None:
    """Return the next page on which something can be played without a kernel."""
    page = course.after(lesson.id)
    while page and not (page.id in beside and page.exercises):
        page = course.after(page.id)
    return page


def _row(lesson: Lesson, is_on_the_path: bool) -> dict[str, object]:
    ids = [each.id for each in lesson.exercises]
    sittings = json.dumps(results.sittings(lesson, ids)) if lesson.is_test else ""
    return {"lesson": lesson, "ids": ids, "sittings": sittings, "is_on_the_path": is_on_the_path}
