import re

import pytest

from cardlab import widgets
from cardlab.course.syllabus import read_course
from tests.widgets.clicker import Clicker

EXERCISES = [exercise for page in read_course().pages for exercise in page.exercises]
every_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)


def opened(exercise_id):
    return Clicker(widgets.exercise(exercise_id))


def go_on(table):
    while "Next trick" in table.actions:
        table.click("Next trick")
    return table


@every_exercise
def test_every_exercise_is_solved_with_its_own_buttons(exercise):
    table = opened(exercise.id)
    if exercise.kind == "play":
        for move in exercise.solution:
            table.choose(" ".join(re.findall(r"\b[2-9TJQKA][CDHS]\b", move)))
            verb = {"trail": "Trail", "takes": "Capture", "builds": "Build"}
            for word in verb.keys() & move.split():
                table.click(*(each for each in table.actions if each.startswith(verb[word])))
            go_on(table)
    elif exercise.kind == "pick":
        table.choose(" ".join(exercise.solution)).click("Check")
    else:
        table.click(exercise.label(exercise.solution))
    assert table.status.startswith(f"Right! {exercise.lesson}")


@every_exercise
def test_help_comes_in_steps_and_the_answer_is_not_counted_as_solved(exercise):
    table = opened(exercise.id)
    assert table.text("note") == ""
    assert table.click("Hint").text("note") == exercise.hints[0]
    assert "blue edge" in table.click("Show the cards").text("note")
    assert "answer" in go_on(table.click("Show the answer")).status
    assert "Right!" not in table.status
    assert table.click("Try it yourself").status == opened(exercise.id).status


def test_an_illegal_card_is_refused_and_the_rule_is_one_click_away():
    table = opened("lose-a-trick").choose("2C")
    assert "You cannot play the 2♣" in table.status
    assert table.click("Why?").text("note").startswith("Following suit")
    assert "Right!" in table.choose("5D").status
    assert table.text("note") == ""


def test_a_wrong_move_is_played_out_and_explained():
    table = opened("choose-your-build").choose("4H 5D").click("Build 9")
    assert "Not quite Ana had a nine" in table.status and "Ana stole a build" in table.status
    assert "Table: 5♦ Q♣" in table.click("Try again").text("description")


def test_the_defence_is_the_one_that_the_reason_speaks_of():
    table = opened("keep-it-safe").choose("3S 5D").click("Build 8")
    assert "Ana could raise it" in table.status and "Ana raised a build to 9" in table.status


def test_a_slip_in_hearts_is_played_on_until_its_cost_shows():
    table = go_on(opened("two-tricks-no-points").choose("3S"))
    assert "Not quite" in table.status and "took 13 points" in table.status


def test_a_hint_after_a_slip_goes_back_to_the_position_that_it_is_about():
    table = opened("choose-your-build").choose("4H 5D").click("Build 9", "Hint")
    assert "two different builds" in table.text("note")
    assert "Table: 5♦ Q♣" in table.text("description")


def test_a_retry_starts_at_the_move_that_failed():
    table = opened("prepare-a-capture").choose("2D").click("Trail").choose("9H").click("Trail")
    assert "Not quite" in table.status
    assert "Right!" in table.click("Try again").choose("9H 7C 2D").click("Capture").status


def test_a_finished_trick_waits_and_can_be_seen_again():
    table = opened("two-tricks-no-points").choose("AS")
    assert table.actions == ["Next trick"] and not table.with_class("cardlab-card")
    table.click("Next trick", "Last trick")
    assert "9♠ A♠ 4♠ 6♠ 2♠ A♠" in table.text("description")
    assert "Right!" in table.click("Back to the game").choose("3S").status


def test_wrong_picks_and_choices_have_reasons():
    table = opened("which-cards-follow")
    assert "not picked a card" in table.click("Check").status
    assert "one more card" in table.choose("3C").click("Check").status
    assert "You cannot play the 8♦" in table.choose("8D").click("Check").status
    assert "Do not forget the heart" in opened("price-of-a-trick").click("26").status


def test_a_question_does_not_show_its_answer():
    for exercise_id in ("high-cards-everywhere", "still-in-the-trick", "price-of-a-trick"):
        table = opened(exercise_id)
        assert "Winning" not in table.table._repr_mimebundle_()["image/svg+xml"]
        assert "cancelled" not in table.status


def test_hidden_hands_are_not_in_what_the_table_sends():
    assert (
        opened("capturing-real-deal").text("description") == "You: Q♣ J♦ 6♥ J♠. Table: 4♥ K♥ 6♦ 2♣."
    )


def test_a_mistyped_id_gets_a_suggestion():
    with pytest.raises(ValueError, match="nearest is 'first-build'"):
        widgets.exercise("first-biuld")
