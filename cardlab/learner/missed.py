"""The short review that a returning learner is offered asks about the rules that they missed."""

from collections import Counter

from cardlab.coach.puzzles.making import TOPICS
from cardlab.coach.puzzles.retakes import question_of
from cardlab.coach.puzzles.topics import rule_under
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.syllabus import FIRST_PAGE, page_ids_by_table, read_course
from cardlab.learner.marks import mark_of
from cardlab.learner.progress_format import Progress

MOST_PUZZLES = 5


def rules_to_review(done: Progress) -> list[str]:
    """Return the rule of each puzzle. The rules take turns, from the one missed most."""
    owed = _owed(done).most_common()
    turns = [rule for turn in range(MOST_PUZZLES) for rule, count in owed if count > turn]
    return turns[:MOST_PUZZLES]


def _owed(done: Progress) -> Counter[str]:
    """Count the wrong first answers that no right puzzle has made up for, or a last puzzle missed.

    A rule that no lesson has asked about yet is left to its lesson.
    """
    course, homes = read_course(), page_ids_by_table()
    not_lessons = FIRST_PAGE, *course.skip_ids, *course.off_path_ids
    missed: Counter[str] = Counter()
    taught: set[str] = set()
    asked: list[str] = []  # the missed ones first, so that few lessons need be read
    for task_id, entry in done.exercises.items():
        home = homes.get(question := question_of(task_id))
        if home in not_lessons:
            continue
        mark = mark_of(entry, None)
        if home:
            asked.insert(0 if mark and mark.is_right is False else len(asked), question)
        if mark and mark.is_right is False:
            missed.update(rules := dict.fromkeys(map(rule_under, mark.rules), 1))
            taught.update(() if home else rules)  # in one of the learner's own lessons
    for question in asked:
        if missed.keys() <= taught:
            break
        if isinstance(exercise := course.exercise(question), Exercise):
            taught.update(map(rule_under, exercise.teaches))
    owed = Counter({rule: count for rule, count in missed.items() if rule in taught})
    for rule, tally in done.practice.items():
        owed[rule] = max(owed[rule] - tally.right, int(tally.recent.endswith("-")))
    return Counter({rule: count for rule, count in owed.items() if count and rule in TOPICS})
