"""A record's rows are plain, alike in every game, and add up to the score."""

import json
import random
from collections import Counter
from importlib.metadata import version
from itertools import islice
from pathlib import Path

import pytest

import cardlab
from cardlab import Match, casino, hearts, records, widgets
from cardlab.cards import words
from cardlab.course.syllabus import read_course
from cardlab.records import Record
from cardlab.records.files import read_file
from tests.widgets.clicker import Clicker

COURSE = read_course()
SAMPLES = Path(__file__).parents[1] / "samples"
KEYS = (
    "game round deal trick number seat side name kind move cards winner winner_name taken "
    "points bonus cancelled dead sweep"
)


def played_out(state, seed=1):
    rng = random.Random(seed)
    while not state.is_over:
        state = state.play(rng.choice([*islice(state.legal_moves(), 9)]))
    return state


def columns(record, keys):
    return [tuple(row[key] for key in keys.split()) for row in record.rows()]


def check_adds_up(record):
    rows, end = record.rows(), record.end
    assert [row["move"] for row in rows] == [str(each.move) for each in record.states[1:]]
    assert {" ".join(row) for row in rows} <= {KEYS} and json.loads(json.dumps(rows)) == rows
    assert {type(value) for row in rows for value in row.values()} <= {
        *(int, float, str, bool, type(None))
    }
    for side, points in enumerate(end.points or ()):
        assert sum(row["points"] for row in rows if row["side"] == side) == points
    if end.points is None:
        assert not any(row["bonus"] for row in rows)


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        *((hearts, players, hearts.Rules()) for players in (6, 7, 8, 10)),
        (hearts, 7, hearts.Rules(kitty_exchange=False)),
        (hearts, 3, hearts.Rules.named("plain")),
        *((casino, 2, casino.Rules.named(name)) for name in casino.Rules.presets),
        (casino, 4, casino.Rules(partners=True, five_of_spades=True, sweep=2)),
    ],
)
def test_the_points_add_up_to_the_score_and_the_cards_to_the_piles(game, players, rules):
    for seed in range(3):
        (record,) = records.of(end := played_out(game.deal(players, seed=seed, rules=rules), seed))
        check_adds_up(record)
        rows = record.rows()
        for seat, pile in enumerate(end.taken):
            taken = (row["taken"].split() for row in rows if row["seat"] == seat)
            won = (row["cards"].split() for row in rows if row["winner"] == seat)
            cards = Counter(map(str, pile))
            assert Counter(card for each in taken for card in each) == cards
            assert Counter(card for each in won for card in each) <= cards
        assert all((row["winner"] is None) == (row["kind"] in ("pass", "moon")) for row in rows)


def test_every_library_game_and_every_typed_one_has_rows():
    typed = [each for path in SAMPLES.glob("typed-games/*") for each in read_file(path).records]
    assert any(each.start.is_partial for each in typed)
    for record in (*map(COURSE.game, COURSE.game_ids), *typed):
        check_adds_up(record)


def test_a_dead_trick_keeps_its_number_and_twins_cancel_only_in_one_layer():
    hands = ["AD 9C", "AD KC", "2H QS", "2H 2C", "5C 3C", "9C 4C"]
    moves = words("AD AD 2H 2H 5C 9C 9C KC QS 2C 3C 4C")
    record = Record(hearts.position(hands), moves)
    assert columns(record, "cancelled") == [(True,)] * 4 + [(False,)] * 8
    assert columns(record, "trick dead winner") == [(1, True, 1)] * 6 + [(1, False, 1)] * 6
    assert [row["number"] for row in record.rows() if row["taken"]] == [8]
    assert record.rows()[7]["points"] == 13.5
    unfinished = Record(record.start, moves[:3])
    assert columns(unfinished, "cancelled winner") == [(True, None), (True, None), (False, None)]


def test_passes_and_discards_belong_to_no_trick():
    rows = records.of(played_out(hearts.deal(7, seed=1)))[0].rows()
    assert [(row["kind"], row["trick"]) for row in rows[:16]] == [
        *[("pass", None)] * 7,
        *[("play", 1)] * 7,
        ("discard", None),
        ("play", 2),
    ]
    assert [len(rows[at]["cards"].split()) for at in (0, 7, 14)] == [3, 1, 6]


@pytest.mark.parametrize(("choice", "bonuses"), [("self", {-58.5}), ("others", {-32.5, 26})])
def test_a_moon_is_settled_in_the_bonus(choice, bonuses):
    game = COURSE.game("hearts-moon")
    record = Record(game.start, [*game.moves[:-1], f"moon {choice}"])
    check_adds_up(record)
    assert {row["bonus"] for row in record.rows()} - {0} == bonuses
    assert columns(record, "kind cards winner")[-1] == ("moon", "", None)


def test_a_stolen_build_a_sweep_a_new_deal_and_the_last_capture():
    start = casino.position(["3S 8H", "8C KH"], table="5D", stock="2C 3C AH KS 4C 5C 9H QD")
    moves = ["3S builds 8 with 5D", "8C takes 5D 3S", "trail 8H", "trail KH", "trail 2C"]
    moves += ["KS takes KH", "trail 3C", "trail AH", "trail 4C", "trail 9H", "trail 5C", "trail QD"]
    record = Record(start, moves, names=["Ana", "Budi"])
    assert columns(record, "deal name kind winner_name sweep points")[:6] == [
        (1, "Ana", "build", "Budi", False, 0),
        (1, "Budi", "capture", "Budi", True, 1),
        (1, "Ana", "trail", "Budi", False, 0),
        (1, "Budi", "trail", "Budi", False, 0),
        (2, "Ana", "trail", "Budi", False, 0),
        (2, "Budi", "capture", "Budi", False, 2),  # the ace that was left, and the last capture
    ]
    assert columns(record, "points bonus")[-1] == (4, 4)  # most cards and most spades
    assert columns(Record(start, moves[:6]), "winner points")[-2:] == [(None, 0), (1, 0)]


def test_unknown_cards_have_no_points():
    text = "Game: hearts\nRules: plain\nHand 1: 2C 9D\nHand 2: 5C x\nHand 3: 3C x\nKitty: x\n"
    (record,) = records.loads(text + "First trick: yes\nTurn: 1\n\n2C 5C 3C\ndiscard x\n")
    assert columns(record, "kind cards points")[1::2] == [("play", "5C", 0), ("discard", "x", None)]


def test_a_game_that_says_nothing_of_its_moves_still_has_rows(tiny):
    (record,) = records.of(played_out(tiny.deal(tiny.Rules().player_counts[0], seed=1)))
    assert any(record.end.points)
    check_adds_up(record)


def test_a_match_gives_numbered_rounds_a_score_sheet_and_a_replay():
    match = Match(casino, 2, seed=1)
    while len(match.rounds) < 1 or not match.state.move:
        match.play(match.state.legal_moves()[0])
    first, second = match.totals
    assert f"| 1 | {first} | {second} |" in match._repr_markdown_()
    assert "![Round 2](data:image/svg+xml" in match._repr_markdown_()
    assert [len(each.moves) for each in records.of(match)] == [48, 1]
    while not match.winners:
        match.play(match.state.legal_moves()[0])
    assert match._repr_markdown_().endswith(f"Player {match.winners[0] + 1} won the game!")
    rounds = records.loads(records.dumps(records.of(match)))
    rows = [row for each in rounds for row in each.rows()]
    assert rows == [row for each in records.of(match) for row in each.rows()]
    assert {row["round"] for row in rows} == {*range(1, len(match.rounds) + 1)}
    assert sum(row["points"] for row in rows if row["seat"] == 1) == match.totals[1]
    for played in (match, match.rounds[0]):
        Clicker(table := widgets.replay(played)).click("Next move")
        assert str(match.rounds[0].since()[1].move.card.label) in Clicker(table).status


def test_a_state_of_a_later_round_is_saved_with_its_pass_and_its_totals():
    match = Match(hearts, 4, seed=1, rules="plain")
    end = played_out(match.reach(played_out(match.state)).state)
    (record,) = records.loads(records.dumps(records.of(end)))
    assert (record.end, record.end.totals) == (end, match.totals)


@pytest.mark.parametrize("arguments", [["QS"], [casino.deal(2), ["Ana"]], [casino.deal(2), "AB"]])
def test_a_record_is_made_only_of_play_and_a_name_for_each_seat(arguments):
    with pytest.raises(ValueError, match=r"a state or a match|list of 2 texts"):
        records.of(*arguments)


def test_legal_moves_read_well_and_are_listed_only_as_far_as_asked():
    moves = casino.position(["9H", "KS"], table="9C 2D").legal_moves()
    assert repr(moves) == "<2 moves: 9H takes 9C, trail 9H>"
    assert [*moves] == [*moves] == [moves[0], moves[-1]] and moves[1] in moves and len(moves) == 2
    passes = hearts.deal(4, seed=1, rules="plain").legal_moves()
    assert repr(passes).startswith("<286 moves: pass ") and repr(passes).endswith(", …>")
    assert random.choice(passes) in passes and passes[2:9:3] == tuple(passes)[2:9:3]
    table = [rank + suit for rank in "A23456789" for suit in "CDHS"]
    millions = casino.position(["TS", "KS"], table=table).legal_moves()
    assert millions and millions[5] in millions[:9]
    assert repr(millions).startswith("<over 1,000 moves: TS takes ")


def test_the_version_is_that_of_the_package():
    assert cardlab.__version__ == version("cardlab")
