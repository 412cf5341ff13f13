"""The course map and a lesson's progress, as HTML."""

from collections.abc import Iterable, Sequence
from html import escape

from cardlab.coach.puzzles.retakes import question_of
from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import FIRST_PAGE, OTHER_PAGES, PRACTICE, Course, Track
from cardlab.language import N_, _, current, language_name, languages, say
from cardlab.learner.progress_format import Progress
from cardlab.learner.results import latest_result, sittings
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.results import in_words


def course_map(
    course: Course, own: Sequence[Lesson], progress: Progress, notices: list[str]
) -> str:
    tonight = [course.page(each) for each in course.tonight_ids]
    sections = [_track(track, course, progress) for track in course.tracks]
    if own:
        sections.insert(0, _section(_("Your own lessons"), "", _rows(own, progress), "wide"))
    labs = _rows([*map(course.page, course.lab_ids)], progress)
    others = _rows([*map(course.page, OTHER_PAGES)], progress)
    return "".join(
        [
            '<div class="cardlab-way-in">',
            f"{_way_in(course, own, progress)}{_to_practice(course)}{_switch()}</div>",
            alerts(notices),
            '<div class="cardlab-tracks">',
            _section(
                _("Playing tonight?"),
                _("All you need, in 20 minutes."),
                _rows(tonight, progress),
                "wide",
            ),
            *sections,
            _section(_("Labs"), _("If you know a little Python."), labs, "wide"),
            _section(_("More"), "", others, "wide"),
            "</div>",
        ]
    )


def lesson_progress(lesson: Lesson, progress: Progress) -> str:
    done, total = progress.solved(lesson.task_ids), len(lesson.task_ids)
    dots = "".join(
        f'<i class="cardlab-dot{" cardlab-done" * progress.solved([each])}">{number}</i>'
        for number, each in enumerate(lesson.task_ids, 1)
    )
    text = N_("All done: {done} of {total}.") if done == total else N_("{done} of {total} done.")
    words = escape(say(text, done=done, total=total))
    return f'<p><span aria-hidden="true">{dots}</span> <b>{words}</b></p>'


def alerts(notices: Iterable[str]) -> str:
    unique = filter(None, dict.fromkeys(notices))
    return "".join(f'<p class="cardlab-alert" role="alert">{escape(each)}</p>' for each in unique)


def next_page(course: Course, own: Sequence[Lesson], progress: Progress) -> Lesson | None:
    """The page last worked on, or if that is finished, the next one that is not.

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
    """A question of a test is done once it is answered, rightly or not."""
    if not page.is_test:
        return progress.solved(page.task_ids)
    rounds = {*page.task_ids} - {each.id for each in page.exercises}
    return sittings(page, progress.exercises)[0].answered + progress.solved(rounds)


def _tally(pages: Sequence[Lesson], progress: Progress) -> tuple[int, int]:
    return sum(_done_in(page, progress) for page in pages), sum(len(p.task_ids) for p in pages)


def _way_in(course: Course, own: Sequence[Lesson], progress: Progress) -> str:
    extra = [*map(course.page, course.tonight_ids), *own]  # these count once they are begun
    pages = [*course.lessons, *(page for page in extra if _is_begun(page, progress))]
    done, total = _tally(pages, progress)
    tally = say(N_("{done} of {total} exercises done"), done=done, total=total)
    if not (page := next_page(course, own, progress)):
        finished = _("You have finished the course.")
        return f"<b>{escape(finished)}</b><span>{escape(tally)}</span>"
    text = N_("Start here: {title}")
    if _is_begun(page, progress):
        text = N_("Continue where you left off: {title}")
    elif progress.last and progress.last not in course.first_page.task_ids:
        text = N_("Continue with: {title}")
    words = escape(say(text, title=page.title))
    button = f'<a class="cardlab-continue" href="{file_name(page.id)}">{words} →</a>'
    return f"{button}<span>{escape(tally)}</span>"


def _to_practice(course: Course) -> str:
    title = escape(course.page(PRACTICE).title)
    return f'<a class="cardlab-link" href="{file_name(PRACTICE)}">{title} →</a>'


def _switch() -> str:
    choices = (
        f'<b lang="{each}">{language_name(each)}</b>'
        if each == current()
        else f'<a lang="{each}" href="{file_name(FIRST_PAGE, each)}">{language_name(each)}</a>'
        for each in languages()
    )
    return f"<nav>{''.join(choices)}</nav>"


def _track(track: Track, course: Course, progress: Progress) -> str:
    pages = [*map(course.page, track.page_ids)]
    share = 'value="{}" max="{}"'.format(*_tally(pages, progress))
    bar = f'<progress aria-label="{escape(track.title)}" {share}></progress>'
    size = "wide" if len(pages) < 5 else "tall"
    return _section(track.title, track.summary, bar + _rows(pages, progress), size)


def _section(title: str, summary: str, body: str, size: str) -> str:
    heading = f"<h2>{escape(title)} <small>{escape(summary)}</small></h2>"
    return f'<section class="cardlab-{size}">{heading}{body}</section>'


def _rows(pages: Sequence[Lesson], progress: Progress) -> str:
    return f"<ol>{''.join(_row(page, progress) for page in pages)}</ol>"


def _row(page: Lesson, progress: Progress) -> str:
    done, total = _done_in(page, progress), len(page.task_ids)
    summary = page.summary
    if page.is_test:
        result = latest_result(taken := sittings(page, progress.exercises))
        if done:
            summary = in_words(result or taken[0])
        done, total = (result.right, result.total) if result else (0, 0)
    share = f"{done / total:.0%}" if total else "0%"
    mark = "✓" if 0 < total == done else f"{done}/{total}" if total else "›"
    ring = f'<i class="cardlab-ring{" cardlab-done" * (mark == "✓")}" style="--share:{share}">'
    words = f"<b>{escape(page.title)}</b> <small>{escape(summary)}</small>"
    return f'<li><a href="{file_name(page.id)}">{ring}{mark}</i> <span>{words}</span></a></li>'
