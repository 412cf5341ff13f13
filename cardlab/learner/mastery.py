"""The next puzzle is chosen from the rules that a learner has met, and those that they miss."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from cardlab.coach.puzzles.making import GRADES
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.syllabus import page_ids_by_table, read_course, read_tracks
from cardlab.course.tutorial import TUTORIAL
from cardlab.game import GAMES
from cardlab.learner.progress_format import MASTERED, Progress, Tally

_MOST_FROM_LESSONS = 3  # misses, so that one bad lesson does not crowd out the rest


def first_rules() -> set[str]:
    """Return the rules to practise before any lesson is taken, of each game that has puzzles.

    >>> "casino/pairing" in first_rules()
    True
    """
    games = (game for game in GAMES.values() if game.puzzles)
    return {f"{game.name}/{rule}" for game in games for rule in game.teaching().first_rules}


def lesson_of(rule: str) -> str:
    """Return the id of the first lesson that is mainly about the rule, or else touches on it.

    It is empty if the course does not teach the rule, as for a game that was added from outside.
    """
    places = {lesson: taught.index(rule) for lesson, taught in _taught().items() if rule in taught}
    return min(places, key=places.__getitem__, default="")


@cache
def _taught() -> dict[str, list[str]]:
    """Return each lesson's rules by a quick look, in a hundredth of the time of reading it."""
    found = {}
    tracks = (track for track in read_tracks() if not track.is_optional)
    for lesson in (each for track in tracks for each in track.lesson_ids):
        text = (TUTORIAL / "lessons" / f"{lesson}.md").read_text("utf-8")
        line = re.search(r"(?m)^teaches:(.*)", text)
        found[lesson] = (
            line[1].replace(",", " ").split() if line and "\naids: no" not in text else []
        )
    return found


def rules_taught(done: Progress) -> set[str]:
    """Return the rules of the exercises that the learner has tried."""
    course, homes = read_course(), page_ids_by_table()
    tried = (course.exercise(each) for each in done.exercises if each in homes)
    return {rule for each in tried if isinstance(each, Exercise) for rule in each.teaches}


def rules_met(done: Progress) -> set[str]:
    return rules_taught(done) | {*done.practice}


def misses(done: Progress) -> Counter[str]:
    """Count the misses in recent puzzles, and those in lessons that no puzzle has made up for."""
    found = Counter(rule for entry in done.exercises.values() for rule in entry.mistakes)
    for rule in {*found, *done.practice}:
        tally = done.practice.get(rule, Tally())
        in_lessons = max(0, min(found[rule], _MOST_FROM_LESSONS) - tally.right)
        found[rule] = in_lessons + (tally.recent.count("-") if tally.level < MASTERED else 0)
    return found


def next_rule(rules: Sequence[str], done: Progress, dice: SeededRandom, last: str = "") -> str:
    """Draw a rule. Missed ones come more often, and a mastered one or the last one less often."""
    missed = misses(done)

    def share(rule: str) -> float:
        is_mastered = done.practice.get(rule, Tally()).level == MASTERED
        return (0.25 if is_mastered else 1 + 2 * missed[rule]) * (0.5 if rule == last else 1)

    return dice.weighted(rules, [*map(share, rules)])


def next_grade(rule: str, done: Progress) -> str:
    return [*GRADES][min(done.practice.get(rule, Tally()).level // 2, len(GRADES) - 1)]
