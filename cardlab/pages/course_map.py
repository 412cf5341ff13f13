"""This shows the course map and a lesson's progress as HTML."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from cardlab.coach.puzzles.retakes import question_of
from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import FIRST_PAGE, OTHER_PAGES, PRACTICE, Course
from cardlab.language import N_, current, language_name, languages, say
from cardlab.learner.progress_format import Progress
from cardlab.learner.results import latest_result, sittings
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.rendering import render
from cardlab.pages.results import in_words


@dataclass(frozen=True)
class _Row:
    """A row of the map leads to a page, and has a ring that fills as the page is done."""

    page: Lesson
    summary: str
    done: int
    total: int


def course_map(
    course: Course, own: Sequence[Lesson], progress: Progress, notices: list[str]
) -> Markup:
    def rows(page_ids: Iterable[str]) -> list[_Row]:
        return [_row(course.page(each), progress) for each in page_ids]

    extra = [*map(course.page, course.tonight_ids), *own]  # these count once they are begun
    counted = [*course.lessons, *(page for page in extra if _is_begun(page, progress))]
    page = next_page(course, own, progress)
    return render(
        "progress/course_map",
        next_page=page,
        invitation=_invitation(page, course, progress) if page else "",
        tally=_tally(counted, progress),
        practice=course.page(PRACTICE),
        languages={each: language_name(each) for each in languages()},
        current_language=current(),
        first_page_id=FIRST_PAGE,
        notices=notices,
        tonight=rows(course.tonight_ids),
        own=[_row(each, progress) for each in own],
        tracks=[
            (track, rows(track.page_ids), _tally([*map(course.page, track.page_ids)], progress))
            for track in course.tracks
        ],
        labs=rows(course.lab_ids),
        others=rows(OTHER_PAGES),
        file_name=file_name,
    )


def alerts(notices: Iterable[str]) -> Markup:
    """Return a paragraph for each notice, leaving out those that are empty or repeated."""
    return render("progress/alerts", notices=notices)


def next_page(course: Course, own: Sequence[Lesson], progress: Progress) -> Lesson | None:
    """Return the page last worked on, or if that is finished, the next one that is not.

    After a page outside the tracks, one that was left half done comes first.
    """
    pages = [*map(course.page, course.tonight_ids), *own, *course.lessons]
    last_id = question_of(progress.last)
    last = next((page for page in pages if last_id in page.task_ids), None)
    way = course.lessons
    if last in way:
        way = way[way.index(last) :] + way
    elif last:
        begun = [page for page in pages if _is_begun(page, progress)]
        way = [last, *begun, *filter(None, [course.after(last.id)]), *own, *way]
    unfinished = (page for page in way if not _is_done(page, progress))
    return next(unfinished, None)


def _is_begun(page: Lesson, progress: Progress) -> bool:
    return not progress.exercises.keys().isdisjoint(page.task_ids)


def _is_done(page: Lesson, progress: Progress) -> bool:
    return 0 < len(page.task_ids) == _done_in(page, progress)


def _done_in(page: Lesson, progress: Progress) -> int:
    """Count the tasks done. A test's question is done once it is answered, rightly or not."""
    if not page.is_test:
        return progress.solved(page.task_ids)
    rounds = {*page.task_ids} - {each.id for each in page.exercises}
    return sittings(page, progress.exercises)[0].answered + progress.solved(rounds)


def _tally(pages: Sequence[Lesson], progress: Progress) -> tuple[int, int]:
    return sum(_done_in(page, progress) for page in pages), sum(len(p.task_ids) for p in pages)


def _invitation(page: Lesson, course: Course, progress: Progress) -> str:
    text = N_("Start here: {title}")
    if _is_begun(page, progress):
        text = N_("Continue where you left off: {title}")
    elif progress.last and progress.last not in course.first_page.task_ids:
        text = N_("Continue with: {title}")
    return say(text, title=page.title)


def _row(page: Lesson, progress: Progress) -> _Row:
    done = _done_in(page, progress)
    if not page.is_test:
        return _Row(page, page.summary, done, len(page.task_ids))
    result = latest_result(taken := sittings(page, progress.exercises))
    summary = in_words(result or taken[0]) if done else page.summary
    return _Row(page, summary, result.right, result.total) if result else _Row(page, summary, 0, 0)
