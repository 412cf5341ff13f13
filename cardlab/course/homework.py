"""Homework is done away from the lesson, so it carries the text of its rules."""

from collections.abc import Iterable, Iterator, Sequence

from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.parts import Part, Prose
from cardlab.course.rulebook import rulebook, topic_named
from cardlab.course.syllabus import RULEBOOKS, read_course
from cardlab.language import _


def exercises_on(rule: str) -> list[Exercise]:
    exercises = (each for lesson in read_course().lessons for each in lesson.exercises)
    return [each for each in exercises if rule in each.teaches]


def main_rules(exercises: Iterable[Exercise]) -> list[str]:
    return [rule for each in exercises for rule in each.teaches[:1]]


def as_homework(page_id: str, title: str, exercises: Sequence[Exercise], rule: str = "") -> Lesson:
    """Return a page on which each rule, or the one `rule`, stands before its first exercise."""

    def parts() -> Iterator[Part]:
        told: set[str] = set()
        for exercise in exercises:
            for topic in {*([rule] if rule else main_rules([exercise]))} - told:
                told.add(topic)
                yield Prose(topic_named(topic).usual_case.under("##") + _link_to_the_rest(topic))
            yield exercise

    return Lesson(page_id, title, "", (), tuple(parts()))


def _link_to_the_rest(topic: str) -> str:
    game, _slash, name = topic.partition("/")
    words = _("The whole rule")
    pages = (page_id for page_id, own in RULEBOOKS.items() if own == game)
    return "".join(f"\n\n[{words}]({each}.ipynb)" for each in pages if name in rulebook(game))
