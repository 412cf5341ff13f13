"""What the coach asks of a game, and what it hands to the parts that show it."""

from dataclasses import FrozenInstanceError, replace

import pytest

from cardlab import casino, coach
from cardlab.coach.puzzles.making import rules_of
from cardlab.coach.puzzles.topics import rule_under
from cardlab.coach.reviews.graph import graph_data
from cardlab.coach.reviews.judging import Review
from cardlab.coach.tracker import tracker_of
from cardlab.game import GAMES
from cardlab.language import speaking
from cardlab.pages.rendering import render
from cardlab.records import Record

START = casino.position(["8H 2C", "8S 3D"], table="5D 3S")
RECORD = Record(START, ["trail 8H"])


@pytest.fixture
def casino_without_a_coach():
    whole = GAMES["casino"]
    GAMES.unregister("casino")
    GAMES.register(replace(whole, coaching=None, puzzles=None))
    yield
    GAMES.unregister("casino")
    GAMES.register(whole)


@pytest.mark.parametrize(
    ("call", "english", "indonesian"),
    [
        (lambda: coach.hint(START.view(0)), "Casino has no coach", "tidak punya"),
        (lambda: coach.review(RECORD), "Casino has no coach", "tidak punya"),
        (lambda: coach.puzzle("casino/sweep"), "no puzzles for Casino", "Tidak ada"),
    ],
    ids=["hint", "review", "puzzle"],
)
def test_what_a_game_leaves_out_is_refused(casino_without_a_coach, call, english, indonesian):
    for language, problem in (("en", english), ("id", indonesian)):
        with speaking(language), pytest.raises(ValueError, match=problem):
            call()


def test_a_game_without_puzzles_offers_no_rule(casino_without_a_coach):
    assert rules_of("casino") == [] and rules_of(None) == rules_of("hearts")
    assert rule_under("casino/tip-sweep") == "casino/tip-sweep"


@pytest.mark.parametrize(
    "make",
    [
        lambda: tracker_of(START.view(0), ["Ana", "Budi"]),
        lambda: graph_data(Review.begin(RECORD, 0).finished()),
    ],
    ids=["tracker", "graph"],
)
def test_what_is_shown_is_a_frozen_value(make):
    one, other = make(), make()
    assert one == other and hash(one) == hash(other)
    with pytest.raises(FrozenInstanceError):
        one.title = ""


def test_the_tracker_escapes_names_and_has_a_dot_for_each_card():
    tracker = tracker_of(START.view(0), ["Ana", "<i>Budi</i>"])
    html = render("coach/tracker", tracker=tracker)
    assert "&lt;i&gt;Budi" in html and "<i>" not in html
    assert html.count('data-dots="•"') == 52 - 4


def test_a_hint_is_its_advice_and_why():
    hint = coach.hint(START.view(0))
    assert hint.advice == "Capture the 5♦ and 3♠ with the 8♥."
    assert hint.text == f"{hint.advice} {hint.why}"
