"""Any number that the rules accept works everywhere, and any other is refused with its limit."""

import json
import random
from dataclasses import asdict, replace
from fractions import Fraction
from math import isfinite

import pytest

from cardlab import bots, casino, coach, hearts, records, widgets
from cardlab.bots.appraisal import Appraisal
from cardlab.bots.expert import appraise
from cardlab.coach.reviews.graph import graph_data
from cardlab.coach.reviews.judging import Review
from cardlab.coach.reviews.mistakes import GapToBest
from cardlab.game.thinking import finished
from tests.widgets.clicker import Clicker

MOST, FINEST = 10**18 - 1, Fraction(1, 10**21 - 1)
NUMBERS = {
    hearts: ("heart_points", "queen_points", "moon_points", "target"),
    casino: ("most_cards", "most_spades", "sweep", "last_capture", "target"),
}
FIELDS = [(game, name) for game, names in NUMBERS.items() for name in names]
EXTREMES = [
    (hearts, 4, hearts.Rules(packs=1, heart_points=999_999)),
    (hearts, 7, hearts.Rules(heart_points=MOST - FINEST, queen_points=1 / 3, target=MOST)),
    (hearts, 3, hearts.Rules(packs=1, heart_points=FINEST, queen_points=MOST, moon_points=MOST)),
    (hearts, 5, hearts.Rules(packs=1, heart_points=0, queen_points=0, moon_points=0, target=0)),
    (casino, 3, casino.Rules(most_cards=999_999_999, sweep=MOST, target=MOST)),
    (casino, 4, casino.Rules(most_spades=MOST, last_capture=MOST, lowest_wins=True)),
    (casino, 2, casino.Rules(most_cards=MOST, most_spades=0, sweep=0, last_capture=0, target=0)),
]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize(("game", "players", "rules"), EXTREMES)
def test_bots_hints_the_review_and_the_notation_work_with_extreme_numbers(game, players, rules):
    rng, start = random.Random(1), game.deal(players, seed=1, rules=rules)
    state, moves = start, []
    while not state.is_over:
        level = rng.choice(["random", "beginner", "club"])
        moves.append(bots.named(level, 1).choose(state.view(state.turn)))
        state = state.play(moves[-1])
    record = records.Record(start, moves)
    assert records.loads(records.dumps([record])) == [record]

    for state in (start, *record.states[-2 * players - 1 : -1 : 2]):
        view = state.view(state.turn)
        assert all(map(isfinite, finished(appraise(view, effort=0.1)).expected.values()))
        assert state.play(bots.named("expert", 1).choose(view)) and coach.hint(view).text

    ending = records.Record(record.states[-2 * players - 1], moves[-2 * players :])
    assert "Coach's summary:" in coach.review(ending, [0]).notes[last_move(ending)].comment
    assert "nan" not in graph_data(Review.begin(ending, 0).finished()).svg


def last_move(record):
    return max(count for count, state in enumerate(record.states, 1) if state.turn == 0)


def test_an_error_of_rounding_among_vast_points_is_no_mistake():
    leads = {"best": [1e17 + 16], "as good": [1e17], "worse": [0.9e17]}
    appraisal = Appraisal(leads, dict.fromkeys(leads, 0.0))
    gaps = [GapToBest.between(move, "best", appraisal, "hearts") for move in ("as good", "worse")]
    assert [gap.is_mistake for gap in gaps] == [False, True]


def house_rules(folder, game, options):
    (folder / "house-rules").mkdir()
    stored = {"format": 1, "game": game.Rules.game, "name": "Ours", "rules": options}
    (folder / "house-rules/ours.json").write_text(json.dumps(stored, default=str))


@pytest.mark.parametrize(("game", "players", "rules"), EXTREMES)
def test_house_rules_with_extreme_numbers_are_dealt_from_the_form(tmp_path, game, players, rules):
    house_rules(tmp_path, game, asdict(rules))
    table = Clicker(widgets.play(game.Rules.game, seed=1)).click("New game…", "More options")
    assert table.answer("Start from", "Ours").click("Deal").state.rules == rules == replace(rules)


@pytest.mark.parametrize(("game", "name"), FIELDS)
def test_a_number_past_the_limit_is_refused_in_python_and_in_a_record(game, name):
    assert getattr(game.Rules(**{name: MOST}), name) == MOST
    for value in MOST + 1, 10**5000:
        with pytest.raises(ValueError, match=f"{name} may have at most 18 digits"):
            game.Rules(**{name: value})
    with pytest.raises(ValueError, match=f"line 2: {name} may have at most 18 digits"):
        records.loads(f"Game: {game.Rules.game}\nOptions: {name} = {MOST + 1}\n")


@pytest.mark.parametrize("value", [FINEST / 2, 1e-30, "0." + "3" * 21])
def test_a_fraction_past_the_limit_is_refused(value):
    with pytest.raises(ValueError, match="heart_points may have at most 20 decimals"):
        hearts.Rules(heart_points=value)


@pytest.mark.parametrize("value", [-1, -0.5, float("nan"), float("inf"), True, None, "1/0"])
def test_what_is_no_cost_is_refused(value):
    with pytest.raises(ValueError, match="queen_points must be a number from 0 up"):
        hearts.Rules(queen_points=value)


def test_the_form_names_a_file_and_an_answer_that_are_past_the_limit(tmp_path):
    house_rules(tmp_path, hearts, {"heart_points": str(MOST + 1)})
    table = Clicker(widgets.play("hearts", seed=1)).click("New game…", "More options")
    assert "ours.json was left out: heart_points may have at most 18" in table.text("message")
    table.answer("What does a heart", str(MOST + 1)).click("Deal")
    assert "“What does a heart cost?” may have at most 18 digits." in table.text("message")
