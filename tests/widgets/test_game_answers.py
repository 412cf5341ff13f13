"""What a teacher is shown of a game that missed its own answer, or whose answer is unsound."""

from pathlib import Path

import pytest

from cardlab import records, widgets
from cardlab.classroom.materials import TO_PRESENT
from cardlab.cli import main
from tests.games import BLUNDER, MATCH, STEAL
from tests.table.test_game_answers import NOT_THE_ANSWER, RIGHT_MOVE_BLAMED
from tests.widgets.clicker import Clicker
from tests.widgets.test_teaching import Walk

WRONG_ANSWER = (Path(__file__).parents[1] / "samples/wrong-stated-answer.cards").read_text("utf-8")
UNSOUND = {
    "stated answer": WRONG_ANSWER,
    "no good move": STEAL.replace("8♣ takes 3♠ 5♦!", "8♣ takes 3♠ 5♦?"),
    "right move blamed": RIGHT_MOVE_BLAMED,
    "false fact": STEAL + "fact: Ana scores 5\n",
}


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


def test_the_projector_has_the_totals_too(tmp_path, monkeypatch):
    (path := tmp_path / "a.cards").write_text(MATCH, "utf-8")
    assert (
        Walk(str(path), monkeypatch).press("next", 9).click("Score sheet").sheet["Total"][1] == "10"
    )
