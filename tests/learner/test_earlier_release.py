"""A course folder as three learners left it with cardlab 1.0.0."""

import shutil
from pathlib import Path

import pytest

from cardlab import casino, widgets
from tests.learner.bar import handed_in, listed
from tests.widgets.clicker import Clicker

SAMPLE = Path(__file__).parents[1] / "samples" / "course-1.0.0"


@pytest.fixture(autouse=True)
def folder(tmp_path):
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)


def place_in(table):
    state = Clicker(table).go_on().state
    return len(state.since()), " ".join(map(str, state.hands[0][:4]))


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("Ana", [(19, "8C QC QC KC"), (5, "6D 9S"), (5, "5D KD")]),
        ("Budi", [(18, "4C 7C 9C TC"), (7, "4D"), (7, "5D")]),
        ("Learner 3", [(22, "3C 4C JC 2D"), (9, "4H 7H 7S QS"), (9, "2C 9C 6D JD")]),
    ],
)
def test_each_learner_finds_their_ticks_games_and_settings(name, places):
    board = Clicker(widgets.progress("hearts-tricks")).answer("Learner", name)
    assert "1 of" in board.text("lesson-end") and listed(board) == ["Ana", "Budi", "Learner 3"]
    tables = widgets.play("hearts"), widgets.play("casino"), widgets.exercise("casino-first-round")
    assert [*map(place_in, tables)] == places
    assert bool(Clicker(tables[0]).with_class("cardlab-four-colours")) == (name == "Budi")


def test_the_last_learner_goes_on_with_all_their_answers():
    work = handed_in(Clicker(widgets.progress()))[1]
    assert work["name"] == "Budi" and work["exercises"]["lose-a-trick"]["wrong"] == {"2C": 1}
    assert work["practice"]["casino/sweep"]["missed"] == 1


def test_saved_games_and_house_rules_are_still_everyones():
    assert "A start." in Clicker(widgets.replay()).click("Open").status
    assert Clicker(widgets.play("casino", rules="Rumah Nenek")).state.rules == casino.Rules(sweep=2)
