"""This shows the first screen's ways on, and the course map, as HTML."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import MAP, OTHER_PAGES, PRACTICE, REAL_TABLE, TEACHER, Course, Track
from cardlab.language import N_, _, current, language_name, languages, say
from cardlab.learner import way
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
    done: int = 0
    total: int = 0
    is_skipped: bool = False


def way_back_in(course: Course, own: Sequence[Lesson], progress: Progress) -> Markup:
    """Return the link that leads to the learner's next page."""
    page = way.next_page(course, own, progress)
    invitation = _invitation(page, course, progress) if page else ""
    return render("progress/continue", page=page, invitation=invitation, file_name=file_name)


def ways_on(course: Course, progress: Progress) -> Markup:
    """Return the ways from the first screen. Skipping is offered until a track is begun."""

    def skip_page(track: Track) -> Lesson | None:
        if not track.skip_id:
            return None
        pages = map(course.page, (track.skip_id, *track.lesson_ids))
        is_begun = not is_new and any(way.is_begun(each, progress) for each in pages)
        return None if is_begun else course.page(track.skip_id)

    is_new = way.is_newcomer(course, progress)
    return render(
        "progress/ways_on",
        tracks=[(track, skip_page(track)) for track in course.tracks if track.invitation],
        is_new=is_new,
        tools=[*map(course.page, REAL_TABLE)],
        teacher_id=TEACHER,
        map_id=MAP,
        file_name=file_name,
    )


def language_links(page_id: str) -> Markup:
    links = [(each, language_name(each), file_name(page_id, each)) for each in languages()]
    return render("progress/languages", links=links, current_language=current())


def course_map(
    course: Course, own: Sequence[Lesson], progress: Progress, notices: list[str]
) -> Markup:
    known = way.skipped(course, progress)

    def rows(page_ids: Iterable[str | None]) -> list[_Row]:
        pages = map(course.page, filter(None, page_ids))
        return [_row(each, progress, each.id in known) for each in pages]

    def tally(page_ids: Iterable[str], extra: Iterable[Lesson] = ()) -> tuple[int, int]:
        """Count the tasks done, and all. A skipped or extra page counts once it is begun."""
        pages = [(course.page(each), each not in known) for each in page_ids]
        pages += [(page, False) for page in extra]
        counted = [page for page, is_due in pages if is_due or way.is_begun(page, progress)]
        done = sum(_done_in(page, progress) for page in counted)
        return done, sum(len(page.task_ids) for page in counted)

    beside = *course.tonight_ids, *course.skip_ids, *course.off_path_ids, *course.lab_ids
    page = None if way.is_newcomer(course, progress) else way.next_page(course, own, progress)
    return render(
        "progress/course_map",
        way_in=way_back_in(course, own, progress),
        tally=tally(course.path_ids, [*map(course.page, beside), *own]),
        shortcuts=[*map(course.page, (PRACTICE, *REAL_TABLE))],
        languages=language_links(MAP),
        notices=notices,
        tonight=rows(course.tonight_ids),
        own=[_row(each, progress) for each in own],
        tracks=[
            (track, rows([track.skip_id, *track.page_ids]), tally(track.page_ids))
            for track in course.tracks
        ],
        own_track=way.track_of(page, course) if page else None,
        labs=rows(course.lab_ids),
        lab_tally=tally(course.lab_ids),
        others=rows([*OTHER_PAGES, *course.off_path_ids]),
        file_name=file_name,
    )


def alerts(notices: Iterable[str]) -> Markup:
    """Return a paragraph for each notice, leaving out those that are empty or repeated."""
    return render("progress/alerts", notices=notices)


def _invitation(page: Lesson, course: Course, progress: Progress) -> str:
    text = N_("Continue with: {title}")
    if way.is_newcomer(course, progress):
        text = N_("Start here: {title}")
    elif way.awaits_retake(page, course, progress):
        text = N_("Continue with another try: {title}")
    elif way.is_begun(page, progress):
        text = N_("Continue where you left off: {title}")
    return say(text, title=page.title)


def _done_in(page: Lesson, progress: Progress) -> int:
    """A test that is not begun need not be read."""
    return way.done_in(page, progress) if way.is_begun(page, progress) else 0


def _row(page: Lesson, progress: Progress, is_known: bool = False) -> _Row:
    done = _done_in(page, progress)
    if is_known and not done:
        return _Row(page, _("Skipped: you know this already."), is_skipped=True)
    if not page.is_test:
        return _Row(page, page.summary, done, len(page.task_ids))
    if not done:
        return _Row(page, page.summary)
    result = latest_result(taken := sittings(page, progress.exercises))
    summary = in_words(result or taken[0])
    return _Row(page, summary, result.right, result.total) if result else _Row(page, summary)
