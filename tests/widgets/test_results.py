"""A test counts first answers, gives a result, and can be taken again on fresh positions."""

import re

import pytest

from cardlab import widgets
from cardlab.coach.puzzles.retakes import fresh_question, retake_rules
from cardlab.course.rulebook import all_topics
from cardlab.course.syllabus import read_course
from cardlab.game.thinking import finished
from cardlab.learner.mastery import lesson_of
from cardlab.learner.roster import Roster
from tests.learners import progress
from tests.table.player import plain
from tests.widgets.answering import answer_wrongly
from tests.widgets.clicker import Clicker

COURSE = read_course()
TESTS = [each for each in COURSE.lessons if each.is_test]
CASINO = COURSE.page("casino-test")


def opened(exercise):
    return Clicker(widgets.exercise(exercise.id))


def end_of(test):
    return Clicker(widgets.progress(test.id))


def on_the_map(test):
    (html,) = Clicker(widgets.progress()).with_class("cardlab-map")
    return plain(re.search(f'<li><a href="{test.id}.ipynb">(.*?)</a>', html.value)[1])


def fresh(test, sitting):
    source = progress().load().source
    return [finished(fresh_question(*each, source)) for each in retake_rules(test, sitting).items()]


def test_ten_wrong_answers_are_0_of_10_whatever_is_clicked_afterwards():
    for exercise in CASINO.exercises:
        table = opened(exercise)
        assert not {"Hint", "Show the cards", "Show the answer"} & {*table.tools}
        assert "Not " in answer_wrongly(table, exercise).status and "Hint" in table.tools
        if exercise is CASINO.exercises[0]:
            table.click("Hint", "Show the cards", "Show the answer")
        assert "Right!" in table.click("Start again").solve(exercise).status
        assert "this question is missed" in table.text("note")
    end = end_of(CASINO)
    assert "Your result: 0 of 10." in end.text("lesson-end")
    assert "Reset this lesson" not in [each.description for each in end.buttons]
    html = end.with_class("cardlab-lesson-end")[0].value
    assert "cardlab-done" not in html and 'href="casino-sweeps.ipynb"' in html
    assert on_the_map(CASINO).startswith("0/10") and "✓" not in on_the_map(CASINO)


def test_there_is_no_result_and_no_retake_before_the_last_answer():
    first, second, *_rest = CASINO.exercises
    opened(first).solve(first)
    assert "The answer" not in opened(second).status
    assert "missed" in opened(second).click("I don't know").go_on().text("note")
    end = end_of(CASINO)
    assert "2 of 10 answered." in end.text("lesson-end") and "Go back" not in end.text("lesson-end")
    assert not [each for each in end.buttons if "again" in each.description]
    assert "2 of 10 answered." in on_the_map(CASINO)


@pytest.mark.parametrize("test", TESTS, ids=lambda test: test.id)
def test_a_retake_has_fresh_positions_and_a_result_of_its_own(test):
    total = len(test.exercises)
    for exercise in test.exercises:
        progress().note(exercise.id, hints=1, outcome="shown", rules=exercise.tested_rules)
    end = end_of(test).click("Take the test again, with new cards")
    missed, *others = questions = fresh(test, 2)
    assert len(questions) == total
    assert not {each.start for each in questions} & {each.start for each in test.exercises}
    assert "Hint" not in end.tools and "Next question" not in end.actions
    answer_wrongly(end, missed).click("Next question")
    end = end_of(test).click("Go on with the retake")  # as after a restart
    for number, question in enumerate(others, 2):
        assert end.text("prompt").startswith(f"Question {number} of {total}. ")
        end.solve(question).click("Next question" if number < total else "See the result")
    words = end.text("lesson-end")
    assert f"Your result: 0 of {total}." in words and f"Retake 1: {total - 1} of {total}." in words
    assert words.count("Lesson:") == 1
    assert on_the_map(test).startswith(f"{total - 1}/{total}") and "Retake 1: " in on_the_map(test)
    game = questions[-1].start.rules.title
    assert Clicker(widgets.reference()).text("reference").startswith(game)
    assert fresh(test, 3)[0].start != missed.start


def test_a_retake_is_put_away_when_another_learner_takes_over():
    Roster().switch_to("Ana")
    for exercise in CASINO.exercises:
        progress().note(exercise.id, outcome="right")
    assert on_the_map(CASINO).startswith("✓")
    end = end_of(CASINO).click("Take the test again, with new cards")
    Roster().switch_to("Budi")
    end.table.follow()
    assert not end.with_class("cardlab-table") and "0 of 10 answered" in end.text("lesson-end")


def test_every_rule_leads_to_a_lesson_and_never_to_a_test():
    assert not [rule for rule in all_topics() if COURSE.page(lesson_of(rule)).is_test]
