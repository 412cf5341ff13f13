"""The course that ships."""

import ast
import re
from pathlib import Path

import pytest

import cardlab
from cardlab import course
from cardlab.course.rulebook import rulebook
from cardlab.course.syllabus import read_course

EXERCISES = [exercise for page in read_course().pages for exercise in page.exercises]
RULE_IDS = {
    "hearts": """turn players dealing passing opening-lead follow-suit void first-trick
        winning-tricks cancellation dead-trick dead-last-trick kitty leading-hearts points moon
        game-end""",
    "casino": """turn players dealing last-deal card-values pairing combining face-cards trailing
        building raising hold-the-card no-trailing capturing-builds sweep last-capture points ties
        game-end partners royal high-aces no-building nordic reverse must-capture spade
        five-of-spades""",
}


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)
def test_every_exercise_is_proved_and_offers_help(exercise):
    exercise.prove()
    assert exercise.check(exercise.solution)
    assert not exercise.check("no such answer")
    assert exercise.hints and exercise.look_at and exercise.lesson


def test_ids_are_unique_across_the_course():
    assert len({exercise.id for exercise in EXERCISES}) == len(EXERCISES)


def test_each_lesson_varies_the_asking_and_ends_with_hidden_hands():
    lessons = course.load()
    for lesson in lessons:
        assert lesson.teaches and len({exercise.kind for exercise in lesson.exercises}) >= 2
        assert lesson.exercises[-1].hidden and not lesson.exercises[0].hidden
    assert {each.kind for each in EXERCISES} == {"play", "predict", "pick", "count"}


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="no language 'xx'"):
        course.load("xx")


@pytest.mark.parametrize("game", RULE_IDS)
def test_a_rulebook_has_one_section_for_each_rule(game):
    assert sorted(rulebook(game)) == sorted(RULE_IDS[game].split())
    assert all(section.paragraphs for section in rulebook(game).values())


def rule_ids_in(source):
    """The ids that code gives to `IllegalMove`, directly, through `rule` or in a limit."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("IllegalMove"), args=[ast.Constant(rule), *_]):
                yield rule
            case ast.Return(ast.Tuple([_, ast.Constant(str(rule))])) if rule:
                yield rule
    yield from re.findall(r'\brule(?:, reason)? = "([a-z-]+)"', source)


@pytest.mark.parametrize(("game", "count"), [("hearts", 7), ("casino", 12)])
def test_every_rule_that_the_engine_cites_is_in_the_rulebook(game, count):
    files = (Path(cardlab.__file__).parent / game).glob("*.py")
    cited = {rule for file in files for rule in rule_ids_in(file.read_text("utf-8"))}
    assert len(cited) == count and cited <= rulebook(game).keys()
