"""A won game is taken, and a game that can go on is not lost: by bots, hints and reviews."""

import json
import random
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from cardlab import Match, bots, casino, coach, hearts, records, widgets
from cardlab.cli import main
from cardlab.learner.roster import Roster
from cardlab.records.saved_games import Study
from cardlab.table.rounds import unfinished
from cardlab.table.rounds.keeper import records_of
from cardlab.table.rounds.seats import Seats
from tests.coach.positions import at_random, in_a_match, moon_choice, turns
from tests.stakes import LEVELS, fates, last_plays, moons
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = ["Ana", "Budi", "Citra"]


@cache
def winning_moon():
    """Seat 0 has shot it in round 2, with totals of 9, 16 and 1 in a game to 30."""
    return next(moons([43]))


@cache
def losing_moon():
    """The totals are 45, 50 and 9, in a game to 60."""
    return next(moons([175], target=60))


def view_in(match):
    return match.state.view(match.state.turn)


def choices(view):
    moves = [bots.named(level, seed).choose(view) for level in LEVELS for seed in range(4)]
    return {*map(str, [*moves, coach.hint(view).move])}


def as_records(match, last_move):
    ends = [*match.rounds, match.state.play(last_move)]
    return records_of([(end.since()[0], end) for end in ends], NAMES, 0)


def test_a_view_in_a_match_knows_the_totals_and_so_do_its_samples():
    view = view_in(winning_moon())
    assert view.totals == winning_moon().totals == (9, 16, 1)
    assert view.sample(random.Random(0)).view(1).totals == (9, 16, 1)
    assert view_in(Match(casino, 4, rules=casino.Rules(partners=True))).totals == (0, 0)
    assert hearts.deal(6, seed=1).view(0).totals == ()


def test_the_moon_that_wins_the_game_is_taken():
    view = view_in(winning_moon())
    assert choices(view) == {"moon others"}
    assert coach.hint(view).text == (
        "Give the points to everyone else. "
        "That takes a player to 42 and ends the game. Nobody is below your 9: you win."
    )


def test_a_shared_win_is_taken_too():
    assert choices(moon_choice(56, 80, 30).view(0)) == {"moon others"}


def test_the_moon_that_loses_the_game_is_left():
    view = view_in(losing_moon())
    assert choices(view) == {"moon self"}
    assert coach.hint(view).text.endswith("you would lose, with 45 against 35.")


def test_a_moon_that_decides_nothing_is_not_told_as_if_it_might():
    hint = coach.hint(moon_choice(10, 20, 30).view(0))
    assert hint.why.startswith("Either choice gains you 26 points on everyone. With these totals")
    assert "ends the game" not in hint.text


@pytest.mark.parametrize(("totals", "move"), [((10, 20, 30), "others"), ((60, 70, 20), "self")])
def test_the_expert_hurries_the_game_on_only_when_it_leads(totals, move):
    assert str(bots.named("expert", 0).choose(moon_choice(*totals).view(0))) == f"moon {move}"


@pytest.mark.parametrize("seed", [2, 6, 13, 22])
def test_the_last_card_of_casino_is_played_for_the_game(seed):
    match = next(last_plays([seed]))
    outcomes = fates(match)
    best = min(outcomes.values(), key=("won", "open", "lost").index)
    assert {outcomes[move] for move in choices(view_in(match))} == {best}
    assert "With these totals" in coach.hint(view_in(match)).text


def test_in_the_last_deal_the_expert_and_the_hint_put_the_game_before_the_points():
    """Against an expert, the play that gives the best lead in the round does not win the game."""
    start, totals = [*turns(casino.deal(2, seed=2), at_random, 2)][-8], (13, 14)
    expert, seat = bots.named("expert", 0).choose, start.turn

    def winners(choose):
        state = in_a_match(start, *totals)
        while not state.is_over:
            state = state.play((choose if state.turn == seat else expert)(state.view(state.turn)))
        return casino.winners([*map(sum, zip(totals, state.points, strict=True))])

    assert winners(expert) == winners(lambda view: coach.hint(view).move) == [seat]
    assert winners(lambda view: expert(replace(view, totals=()))) != [seat]


@pytest.mark.parametrize(
    ("match", "played", "better", "words"),
    [
        (winning_moon, "moon self", "moon others", "passes up a sure win of the whole game"),
        (losing_moon, "moon others", "moon self", "you lose, with 45 against 35"),
    ],
)
def test_a_review_of_a_stored_match_names_the_choice(match, played, better, words):
    last = records.loads(records.dumps(as_records(match(), played)))[-1]
    only_the_choice = replace(last, start=last.end.previous, moves=[played])
    reviewed = coach.review(only_the_choice, [0])
    assert reviewed.notes[1].mark == "?" and words in reviewed.comments[1]
    assert [str(side.moves[0]) for side in reviewed.sides[0]] == [better]
    assert not coach.review(replace(only_the_choice, moves=[better]), [0]).sides


def test_a_whole_match_needs_no_stated_totals_and_a_round_alone_keeps_its_own():
    rounds = as_records(winning_moon(), "moon self")
    whole, alone = records.dumps(rounds), records.dumps(rounds[-1])
    assert whole.startswith("Format: 2") and "Totals" not in whole
    assert alone.startswith("Format: 3") and "Totals before: 9; 16; 1" in alone
    assert [records.loads(text)[-1].end.totals for text in (whole, alone)] == [(9, 16, 1)] * 2


def test_a_draft_of_release_1_0_0_finds_the_totals_from_its_rounds():
    snapshot = Study(as_records(winning_moon(), "moon self")).snapshot()
    texts = [text.replace("Totals before: 9; 16; 1\n", "") for text in snapshot.rounds]
    assert texts != snapshot.rounds
    assert Study.from_snapshot(replace(snapshot, rounds=texts)).rounds[1].end.totals == (9, 16, 1)


def test_a_game_of_format_3_opens_whole_and_is_reviewed_by_its_totals(tmp_path, capsys):
    assert main(["review", str(SAMPLES / "game-3.cards"), "-o", str(tmp_path)]) == 0
    assert "Trailing the 6♠ can lose the whole game" in capsys.readouterr().out
    assert records.load(tmp_path / "game-3-review.cards")[0].start.totals == (10, 20)


@pytest.mark.parametrize(
    ("totals", "problem"), [("10", "Give 2 totals"), ("10, x", "“x” is neither a player")]
)
def test_wrong_totals_are_named_with_their_line(totals, problem):
    text = (SAMPLES / "game-3.cards").read_text("utf-8").replace("10; 20", totals)
    with pytest.raises(ValueError, match=problem) as refusal:
        records.loads(text)
    assert refusal.value.line == 5


def resumed(match, levels):
    """The table of a learner who left the match at this moment."""
    seats, start = Seats(("",) * 3, levels), match.state.since()[0]
    at_the_deal = copy(match)
    at_the_deal.state = start
    folder = Roster().current().folder / "unfinished"
    folder.mkdir(parents=True)
    name = unfinished.bookmark_name(match.rules, Seats(("",) * 3, (None, *["beginner"] * 2)), 1)
    stored = {"format": 1, **unfinished.to_stored(at_the_deal, seats, match.state)}
    (folder / f"{name}.json").write_text(json.dumps(stored, default=str))
    return Clicker(widgets.play("hearts", 3, rules=match.rules, seed=1))


def test_a_bot_takes_the_win_in_a_resumed_match():
    table = resumed(winning_moon(), ("beginner", None, "beginner"))
    assert str(table.go_on().state.move) == "moon others"
    assert table.text("prompt").endswith("won the game!")


def test_the_coach_knows_the_totals_in_a_resumed_match():
    table = resumed(winning_moon(), (None, "beginner", "beginner")).click("Hint")
    assert "Nobody is below your 9: you win." in table.text("note")
    table.click("Why not this one?").make("moon self")
    assert table.status.startswith("Taking points off passes up a sure win of the whole game.")


def test_the_review_at_the_table_has_the_choice_tried_again():
    table = Clicker(widgets.play(moon_choice(40, 80, 30))).make("moon self").click("Review")
    assert "the coach's move may give up points" in table.text("graph")
    table.click("Try turn 1 again").make("moon others")
    assert table.status.startswith("Right! Giving points to the others is the coach's move.")


def test_the_hint_in_a_replay_of_a_file_knows_the_totals(tmp_path):
    rounds = as_records(winning_moon(), "moon self")
    records.dump(rounds, tmp_path / "match.cards")
    replay = Clicker(widgets.replay(tmp_path / "match.cards"))
    replay.click_move(len(rounds[0].moves)).click("Next round").click_move(len(rounds[1].moves) - 1)
    assert "Nobody is below your 9: you win." in replay.click("Hint").text("note")
