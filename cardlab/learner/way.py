"""A learner's way through the course: what is done, what is skipped, and what comes next."""

from collections.abc import Sequence
from itertools import takewhile

from cardlab.coach.puzzles.retakes import question_of, retake_rules
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import Course, Track
from cardlab.learner.progress_format import Progress
from cardlab.learner.results import sittings


def is_begun(page: Lesson, progress: Progress) -> bool:
    return not progress.exercises.keys().isdisjoint(page.task_ids)


def is_newcomer(course: Course, progress: Progress) -> bool:
    """Tell whether the learner has done nothing beyond the first screen."""
    return progress.exercises.keys() <= {*course.first_page.task_ids}


def done_in(page: Lesson, progress: Progress) -> int:
    """Count the tasks done. A test's question is done once it is answered, rightly or not."""
    if not page.is_test:
        return progress.solved(page.task_ids)
    rounds = {*page.task_ids} - {each.id for each in page.exercises}
    return sittings(page, progress.exercises)[0].answered + progress.solved(rounds)


def awaits_retake(page: Lesson, course: Course, progress: Progress) -> bool:
    """Tell whether it is a test that was finished, is not passed yet, and can be taken again."""
    if not page.is_test or page.id in course.skip_ids:
        return False
    taken = sittings(page, progress.exercises)
    is_passed = any(each.is_passed for each in taken)
    return taken[0].is_finished and not is_passed and bool(retake_rules(page, 2))


def skipped(course: Course, progress: Progress) -> set[str]:
    """Return the ids of the lessons whose rules the learner has shown that they know.

    A small round goes with them if every lesson before it does.
    """
    entries = progress.exercises
    known = {
        lesson_id
        for question, lesson_ids in course.skips.items()
        if question in entries and entries[question].first.outcome == "right"
        for lesson_id in lesson_ids
    }
    for track in course.tracks:
        if track.lesson_ids[0] in known:
            pages = map(course.page, track.lesson_ids)
            start = takewhile(lambda page: page.id in known or _is_a_round(page), pages)
            known.update(page.id for page in start)
    return known


def track_of(page: Lesson, course: Course) -> Track | None:
    tracks = (each for each in course.tracks if page.id in (*each.page_ids, each.skip_id))
    return next(tracks, None)


def next_page(course: Course, own: Sequence[Lesson], progress: Progress) -> Lesson | None:
    """Return the page last worked on, or if that is finished, the next one that is not.

    After a page outside the tracks, one that was left half done comes first.
    """
    known = skipped(course, progress)
    pages = [*map(course.page, course.tonight_ids), *own, *map(course.page, course.path_ids)]
    last = _last_worked_on([*pages, *map(course.page, course.skip_ids)], progress)
    track = track_of(last, course) if last else None
    ids = _from(last, track, course, progress)
    way = [course.page(each) for each in ids if each not in known]
    if last and track:
        way = [last, *way]
    elif last:
        begun = [page for page in pages if is_begun(page, progress) and page.id not in known]
        way = [last, *begun, *filter(None, [course.after(last.id)]), *own, *way]
    return next((page for page in way if not _is_done(page, course, progress)), None)


def _is_a_round(page: Lesson) -> bool:
    return any(isinstance(each, GuidedRound) for each in page.tables)


def _last_worked_on(pages: Sequence[Lesson], progress: Progress) -> Lesson | None:
    """If the last task was on none of the pages, take the one that was begun most recently."""
    homes = {task_id: page for page in pages for task_id in page.task_ids}
    ids = map(question_of, (progress.last, *reversed(progress.exercises)))
    return next((homes[each] for each in ids if each in homes), None)


def _from(
    last: Lesson | None, own_track: Track | None, course: Course, progress: Progress
) -> list[str]:
    """Return the lessons of the tracks, from the last page on and then those before it."""

    def is_wanted(track: Track) -> bool:
        pages = map(course.page, track.lesson_ids)
        return not (last and track.is_optional) or any(is_begun(each, progress) for each in pages)

    ids = [each for track in filter(is_wanted, course.tracks) for each in track.lesson_ids]
    if not (last and own_track):
        return ids
    place = ids.index(last.id if last.id in ids else own_track.lesson_ids[0])
    own = [each for each in ids[place:] if each in own_track.lesson_ids]
    # What was left half done in this track comes before another game.
    earlier = (each for each in ids[:place] if each in own_track.lesson_ids)
    begun = [each for each in earlier if is_begun(course.page(each), progress)]
    return [*dict.fromkeys([*own, *begun, *ids[place:], *ids[:place]])]


def _is_done(page: Lesson, course: Course, progress: Progress) -> bool:
    is_finished = 0 < len(page.task_ids) == done_in(page, progress)
    return is_finished and not awaits_retake(page, course, progress)
