"""What is said to answer a question in a game, when the game itself went another way."""

from pathlib import Path

import pytest

from cardlab import records, widgets
from cardlab.classroom.materials import TO_PRESENT
from cardlab.cli import main
from tests.games import BLUNDER, STEAL, TRICKS
from tests.widgets.clicker import Clicker
from tests.widgets.test_replay import replay
from tests.widgets.test_teaching import Walk

NOT_THE_ANSWER = "the move that was played, and not the answer"
WRONG_ANSWER = (Path(__file__).parents[1] / "samples/wrong-stated-answer.cards").read_text("utf-8")
UNSOUND = {
    "stated answer": WRONG_ANSWER,
    "no good move": STEAL.replace("8♣ takes 3♠ 5♦!", "8♣ takes 3♠ 5♦?"),
    "right move blamed": STEAL.replace("if K♥ takes K♣", "if 8♣ takes 3♠ 5♦"),
    "false fact": STEAL + "fact: Ana scores 5\n",
}


def form_of(text, move):
    return replay(text).click("Annotate").click_move(move).click("Edit the question…")


def wrong_moves(form):
    return [label for label, _line in form.field("If the learner").options[1:]]


def test_the_form_names_the_good_side_lines_and_lists_the_mistake_as_wrong():
    form = form_of(BLUNDER, 2)
    assert form.status == (
        "The answer: 8♣ takes 5♦ 3♠ or K♥ takes K♣. "
        "The move that was played, “Budi: trails K♥”, counts as wrong."
    )
    assert wrong_moves(form) == ["trails K♥", "trails 8♣"]


def test_the_form_says_that_the_played_move_is_the_answer_only_if_it_alone_is():
    assert "The answer is the move that was played" in form_of(STEAL, 2).status
    assert form_of(TRICKS, 3).status == "The answer: Ana"
    also = STEAL.replace("5♦!", "5♦! ( trail K♥! )")
    assert form_of(also, 2).status == "The answer: 8♣ takes 5♦ 3♠ or Trail K♥"


def test_the_form_says_what_check_says_until_the_line_is_cleared():
    form = form_of(UNSOUND["right move blamed"], 2)
    assert "is not a wrong, legal move" in form.status
    form.answer("If the learner", "8♣ takes").answer("Say why", "")
    assert "The answer is the move that was played" in form.status


def test_a_mark_that_leaves_a_question_without_an_answer_is_pointed_out():
    table = replay(STEAL).click("Annotate").click_move(2).answer("Mark", "?  A mistake")
    assert "marked bad, so mark a side line's move as good" in table.status
    assert "marked bad" not in table.answer("Mark", "No mark").status


@pytest.mark.parametrize(("text", "is_missed"), [(BLUNDER, True), (STEAL, False)])
def test_guessing_says_when_the_game_goes_on_with_a_wrong_answer(text, is_missed):
    table = replay(text).click("Guess the move", "To the next question")
    assert "Right!" in table.choose("8C 5D").click("Capture").status
    assert (NOT_THE_ANSWER in table.click("Go on").status) == is_missed


def test_the_projector_shows_the_answer_and_then_says_that_the_game_missed_it(
    tmp_path, monkeypatch
):
    (path := tmp_path / "a.cards").write_text(BLUNDER, "utf-8")
    walk = Walk(str(path), monkeypatch).press("next", 3)
    assert "That was the answer" in walk.status and "the 8♣ captured" in walk.status
    assert NOT_THE_ANSWER in walk.press("next").status and "trails K♥" in walk.status
    assert NOT_THE_ANSWER not in walk.press("next").status


@pytest.mark.parametrize("command", ["export", "present"])
@pytest.mark.parametrize("fault", UNSOUND)
def test_a_command_refuses_what_check_refuses_in_the_same_words(
    command, fault, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("cardlab.cli.launch.Launch.teacher", lambda _self: 0)  # no server
    monkeypatch.setenv(TO_PRESENT, "")
    (path := tmp_path / "a.cards").write_text(UNSOUND[fault], "utf-8")
    assert main(["check", str(path)]) == 1
    found = capsys.readouterr().out
    options = ["--dir", str(tmp_path)]
    assert main([command, str(path), *options]) == 1
    assert found.strip() in capsys.readouterr().err and not path.with_suffix(".html").exists()


@pytest.mark.parametrize("button", ["Project", "Page for phones"])
def test_the_teachers_buttons_refuse_what_check_refuses(button, tmp_path):
    records.dump(records.loads(WRONG_ANSWER), tmp_path / "mine.cards")
    tray = Clicker(Clicker(desk := widgets.teacher()).with_class("cardlab-tray")[1])
    tray.answer("Lesson or game", "My games: mine").click(button)
    assert "mine.cards, line" in tray.text("result") and "engine finds" in tray.text("result")
    assert not Clicker(desk).with_class("cardlab-walk") and not [*tmp_path.rglob("*.html")]
