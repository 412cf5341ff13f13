"""What a learner has met, what they miss, and so which puzzle comes next."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from cardlab.coach.puzzles.making import GRADES
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.parts import TUTORIAL
from cardlab.course.syllabus import page_ids_by_table, read_course, read_tracks
from cardlab.learner.progress_format import MASTERED, Progress, Tally

FIRST_RULES = "hearts/follow-suit", "hearts/winning-tricks", "casino/pairing"
_ABOUT_THE_PAGES = "basics-pages"  # it takes turns only to show the buttons
_MOST_FROM_LESSONS = 3  # misses, so that one bad lesson does not crowd out the rest


def lesson_of(rule: str) -> str:
    """The id of the first lesson that is mainly about the rule, or else touches on it."""
    places = {
        lesson: taught.index(rule)
        for lesson, taught in _taught().items()
        if rule in taught and lesson != _ABOUT_THE_PAGES
    }
    return min(places, key=places.__getitem__)


@cache
def _taught() -> dict[str, list[str]]:
    """By a quick look at the text, which takes a hundredth of the time of reading the lessons."""
    found = {}
    for lesson in (each for track in read_tracks() for each in track.lesson_ids):
        text = (TUTORIAL / "lessons" / f"{lesson}.md").read_text("utf-8")
        line = re.search(r"(?m)^teaches:(.*)", text)
        found[lesson] = (
            line[1].replace(",", " ").split() if line and "\naids: no" not in text else []
        )
    return found


def rules_taught(done: Progress) -> set[str]:
    """Those of the exercises that the learner has tried."""
    course, homes = read_course(), page_ids_by_table()
    tried = (course.exercise(each) for each in done.exercises if each in homes)
    return {rule for each in tried if isinstance(each, Exercise) for rule in each.teaches}


def rules_met(done: Progress) -> set[str]:
    return rules_taught(done) | {*done.practice}


def misses(done: Progress) -> Counter[str]:
    """Recent puzzles, and exercises of lessons until as many puzzles have made up for them."""
    found = Counter(rule for entry in done.exercises.values() for rule in entry.mistakes)
    for rule in {*found, *done.practice}:
        tally = done.practice.get(rule, Tally())
        in_lessons = max(0, min(found[rule], _MOST_FROM_LESSONS) - tally.right)
        found[rule] = in_lessons + (tally.recent.count("-") if tally.level < MASTERED else 0)
    return found


def next_rule(rules: Sequence[str], done: Progress, dice: SeededRandom, last: str = "") -> str:
    """Each miss adds twice the usual share. A mastered rule, or the last one, comes less often."""
    missed = misses(done)

    def share(rule: str) -> float:
        is_mastered = done.practice.get(rule, Tally()).level == MASTERED
        return (0.25 if is_mastered else 1 + 2 * missed[rule]) * (0.5 if rule == last else 1)

    return dice.weighted(rules, [*map(share, rules)])


def next_grade(rule: str, done: Progress) -> str:
    return [*GRADES][min(done.practice.get(rule, Tally()).level // 2, len(GRADES) - 1)]
