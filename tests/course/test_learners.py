import base64
import json
import re

import pytest

from cardlab import widgets
from cardlab.cli import main
from tests.widgets.clicker import Clicker, descendants


def handed_in(board):
    pattern = r'download="(.+?)" href="data:application/json;base64,(.+?)"'
    links = (
        re.search(pattern, str(getattr(each, "value", ""))) for each in descendants(board.table)
    )
    name, data = next(filter(None, links)).groups()
    return name, json.loads(base64.b64decode(data))


def named(board, name):
    return board.answer("Your name", name).click("Save my name")


def solve(exercise_id, card):
    return Clicker(widgets.exercise(exercise_id)).choose(card)


def test_learners_who_share_a_computer_each_keep_their_own_progress():
    solve("first-trick", "AD")
    named(board := Clicker(widgets.progress()), "  Ayu   Lestari ").click("New learner")
    assert "0 of" in board.text("map")
    named(board, "Budi/../x")
    assert solve("lose-a-trick", "5D").text("note") == "Learner: Budi/../x"
    name, work = handed_in(Clicker(widgets.progress("hearts-following")))
    assert (name, [*work["exercises"]]) == ("cardlab-Budi-x.json", ["lose-a-trick"])
    name, first = handed_in(board.answer("Learner", "Ayu"))
    assert (name, [*first["exercises"]]) == ("cardlab-Ayu-Lestari.json", ["first-trick"])
    assert first["source"] != work["source"] and "1 of" in board.text("map")


def test_the_next_learner_finds_the_tables_unplayed():
    table, end = solve("first-trick", "AD"), Clicker(widgets.progress("hearts-tricks"))
    assert "Right!" in table.status
    end.click("New learner")
    assert "Right!" not in table.status and table.text("note") == ""


def test_a_name_that_is_here_already_never_merges_two_learners():
    named(board := Clicker(widgets.progress()), "Ana").click("New learner")
    assert handed_in(named(board, "ANA"))[1]["name"] == "Ana"
    board.click("New learner")
    solve("first-trick", "AD")
    assert "here already" in named(board, "ana").text("word")
    assert "1 to 60 letters" in named(board, " ").text("word")
    assert handed_in(named(board, "Ana B"))[1]["exercises"]
    assert [*board.field("Learner")._options_labels] == ["Ana", "Ana B"]


@pytest.mark.parametrize("text", ["", "7", "../x", "\0"])
def test_a_damaged_note_of_who_is_learning_means_the_first(tmp_path, text):
    solve("first-trick", "AD")
    (tmp_path / ".learner").write_text(text)
    assert "solved this before" in Clicker(widgets.exercise("first-trick")).text("note")


def test_on_a_hub_the_login_is_the_name(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ayu")
    board = Clicker(widgets.progress())
    assert handed_in(board)[0] == "cardlab-ayu.json" and board.buttons == []


def test_the_command_hands_in_under_a_name_that_it_can_be_sure_of(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    solve("first-trick", "AD")
    assert main(["hand-in"]) == 1 and "--learner" in capsys.readouterr().err
    assert main(["hand-in", "--learner", "Ana"]) == 0
    assert json.loads((tmp_path / "cardlab-Ana.json").read_text())["exercises"]["first-trick"]
    assert main(["hand-in", "--learner", "Anna"]) == 1 and "only Ana" in capsys.readouterr().err
