"""An exported page needs this in order to give a test's result, and to set it again."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import lru_cache

from cardlab.coach.puzzles.retakes import fresh_question, retake_rules
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.rulebook import all_topics
from cardlab.game.thinking import finished
from cardlab.language import Catalog, _, catalog
from cardlab.learner.marks import fewest_steps_to_the_answer
from cardlab.pages import results
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.tree import TooLarge, tree_of
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.notebooks.notebook import Json
from cardlab.table.exercises.controller import COUNTS_AS_MISSED, COUNTS_AS_RIGHT, NO_IDEA

RETAKES = 2  # a page has no engine, so it carries their positions
_MOST_CLICKS = 600  # for one of them, so that the page stays small


def questions(exercises: Iterable[Exercise]) -> Json:
    """Return what it takes to mark an answer that an earlier page stored."""
    return {
        each.id: {
            "steps": fewest_steps_to_the_answer(each),
            "rules": each.blamed_rules,
        }
        for each in exercises
        if each.is_test
    }


def sittings(test: Lesson, own_ids: list[str], retakes: int = RETAKES) -> list[list[str]]:
    """Return the ids of the questions of each sitting."""
    later = ([*retake_rules(test, number)] for number in range(2, retakes + 2))
    return [own_ids, *filter(None, later)]


def ending(
    test: Lesson, own_ids: list[str], retakes: int, frames: Frames, beside: Collection[str]
) -> Json:
    """Return a test's sittings, the trees of its retakes, and a link to each rule's lesson."""

    def address_of(lesson_id: str) -> str:
        return page_name(lesson_id) if lesson_id in beside else ""

    return {
        "sittings": sittings(test, own_ids, retakes),
        "retakes": {
            question: _fresh_tree(question, rule, frames)
            for number in range(2, retakes + 2)
            for question, rule in retake_rules(test, number).items()
        },
        "links": {rule: results.rule_with_lesson(rule, address_of) for rule in all_topics()},
    }


def _fresh_tree(question: str, rule: str, frames: Frames) -> Json:
    """Return the tree of a new puzzle, or of an easy one if that takes too many clicks."""
    with suppress(TooLarge):
        return tree_of(_puzzle(question, rule, "medium", catalog()), frames, _MOST_CLICKS)
    return tree_of(_puzzle(question, rule, "easy", catalog()), frames)


@lru_cache(maxsize=128)
def _puzzle(question: str, rule: str, grade: str, _translations: Catalog) -> Exercise:
    """Make and prove a puzzle once, though a page that is too large is laid out again."""
    return finished(fresh_question(question, rule, "page", grade))


def words() -> dict[str, str]:
    return {name: _(text) for name, text in results.WORDS.items()} | {
        "no_idea": _(NO_IDEA),
        "counts_as_right": _(COUNTS_AS_RIGHT),
        "counts_as_missed": _(COUNTS_AS_MISSED),
        "no_more_retakes": _("This page has no more new positions. cardlab on a computer has."),
    }
