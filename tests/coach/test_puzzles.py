"""A sample of the puzzles. tests/benchmarks/puzzles.py checks fifty for each rule."""

import hashlib
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from cardlab import coach
from cardlab.cards import cards_named_in
from cardlab.coach.puzzles import making
from cardlab.coach.puzzles.making import GRADES, TOPICS
from cardlab.coach.puzzles.proving import proved
from cardlab.coach.puzzles.recipe import NoPuzzleHere
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.coach.puzzles.topics import rule_under
from cardlab.course.rulebook import rulebook, tips
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.game.thinking import finished
from cardlab.language import speaking
from cardlab.learner import mastery
from cardlab.pages.paper.worksheets import answer_key, worksheet
from tests.coach.puzzle_checks import all_cards, as_a_lesson, check, position_of

RULES = [*TOPICS]
# These only set the table: they decide no move, no trick and no score.
WITHOUT_PUZZLES = "hearts/players", "hearts/dealing", "casino/players", "casino/dealing"


@cache
def sample(rule):
    return [making.make(rule, grade, "sample") for grade in GRADES]


def test_every_rule_has_puzzles_or_only_sets_the_table():
    rules = [f"{game}/{name}" for game in GAMES for name in rulebook(game)]
    assert sorted(rules) == sorted([*making.rules_of(None), *WITHOUT_PUZZLES])


def test_every_tip_has_puzzles_or_else_a_rule_that_stands_in_for_it():
    listed = [f"{game}/{name}" for game in GAMES for name in tips(game)]
    assert {*making.tips_of(None)} <= {*listed}
    for tip in listed:
        assert rule_under(tip) in TOPICS
        assert (rule_under(tip) == tip) == (tip in TOPICS)


@pytest.mark.parametrize("rule", RULES)
def test_each_grade_passes_the_check_of_a_lesson_and_traps_who_ignores_the_rule(rule, tmp_path):
    puzzles = sample(rule)
    for puzzle, reread in zip(puzzles, as_a_lesson(puzzles, tmp_path / "all.md"), strict=True):
        check(puzzle, reread)
    assert len({position_of(each.exercise) for each in puzzles}) == len(GRADES)
    assert rule in read_course().page(mastery.lesson_of(rule)).teaches


def test_words_name_only_cards_of_the_position_and_print():
    exercises = [each.exercise for rule in RULES for each in sample(rule)]
    for exercise in exercises:
        assert {*cards_named_in(exercise.hints[0])} <= {*all_cards(exercise.start)}
        assert "{" not in exercise.prompt + exercise.lesson + "".join(exercise.reasons.values())
    assert worksheet("All", exercises).count('class="task"') == len(exercises)
    assert answer_key("All", exercises).count('class="entry"') == len(exercises)


def test_harder_grades_show_more_cards_or_look_further_ahead():
    def work(exercise):
        view = exercise.view(exercise.start)
        on_table = view.trick if view.game == "hearts" else view.table
        return len(on_table) + len(exercise.line)

    totals = [sum(work(sample(rule)[grade].exercise) for rule in RULES) for grade in range(3)]
    assert totals[0] * 1.2 < totals[1] < totals[2]
    assert not any(sample(rule)[2].exercise.has_aids for rule in RULES)


def test_a_draft_is_refused_if_ignoring_the_rule_does_no_harm_or_its_answer_is_wrong():
    recipe, rng = TOPICS["hearts/opening-lead"].easy, SeededRandom("1")
    draft = recipe.question(next(iter(recipe.source(rng))), rng)
    assert finished(proved(draft, "hearts/opening-lead", "easy", "Moral.")).naive == draft.naive
    for spoilt in (replace(draft, naive=draft.answer), replace(draft, answer=draft.naive)):
        with pytest.raises(NoPuzzleHere):
            finished(proved(spoilt, "hearts/opening-lead", "easy", "Moral."))


def test_both_languages_get_one_position_in_their_own_words():
    for rule in RULES[::3]:
        english = sample(rule)[1].exercise
        with speaking("id"):
            indonesian = making.make(rule, "medium", "sample").exercise
        assert (indonesian.start, indonesian.solution) == (english.start, english.solution)
        for texts in (lambda each: [each.prompt, each.lesson], lambda each: each.hints):
            for one, other in zip(texts(english), texts(indonesian), strict=True):
                assert one != other
                assert {*cards_named_in(one)} == {*cards_named_in(other)}


DIGEST = """
from cardlab import coach
for rule in "hearts/moon", "hearts/cancellation", "casino/raising", "casino/last-capture":
    puzzle = coach.puzzle(rule, "hard", "7b")
    print([[*map(str, hand)] for hand in puzzle.start.hands], puzzle.solution)
"""


def test_a_seed_gives_the_same_puzzles_in_any_process():
    """A class may have printed them, so a change here must be meant."""
    env = {**os.environ, "PYTHONHASHSEED": "random"}
    printed = subprocess.run([sys.executable, "-c", DIGEST], env=env, capture_output=True).stdout
    assert hashlib.sha256(printed.replace(b"\r", b"")).hexdigest()[:12] == "437b3eb15dff", printed


def test_a_seed_may_be_typed_loosely_and_another_gives_another_puzzle():
    def start(seed):
        return coach.puzzle("Hearts/Void", "Easy", seed).start

    assert start("Kelas 7B") == start(" kelas7b") != start("kelas 7c")
    assert start(12) == start("12")


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["hearts/voids"], "The nearest rule with some is “hearts/void”"),
        (["casino/players"], "no puzzles for “casino/players”"),
        (["hearts/void", "tough"], "Use easy, medium, hard"),
        (["hearts/void", "easy", " "], "A seed is"),
        (["hearts/void", "easy", 1.5], "A seed is"),
        (["hearts/void", "easy", "x" * 61], "1 to 60 letters"),
    ],
)
def test_bad_arguments_are_named(arguments, problem):
    with pytest.raises(ValueError, match=problem):
        coach.puzzle(*arguments)
