"""A round in which nobody scores ends the game. The totals decide, and a tie shares the win."""

import json
import random
import shutil
from pathlib import Path

import pytest

from cardlab import Match, bots, casino, hearts, records, widgets
from cardlab.casino import reference as casino_card
from cardlab.cli import main
from cardlab.course.lesson import read_lesson
from cardlab.hearts import reference as hearts_card
from cardlab.learner.roster import Roster
from tests.coach.positions import at_random
from tests.widgets.clicker import Clicker

SAMPLES = Path(__file__).parent / "samples/scoreless-1.0.0"
LOWEST = casino.Rules(lowest_wins=True)
FREE = hearts.Rules.named("plain", heart_points=0, queen_points=0)
WHY = "Nobody scored in this round, so the game is over."


def play_a_round(match, choose):
    rounds = len(match.rounds)
    while len(match.rounds) == rounds:
        match.play(choose(match.state))
    return match


def trail(state):
    return f"trail {state.hands[state.turn][0]}"


@pytest.mark.parametrize(("game", "players", "rules"), [(casino, 2, LOWEST), (hearts, 4, FREE)])
def test_a_first_round_with_no_points_is_won_by_all(game, players, rules):
    bot, match = bots.named("beginner", 1), Match(game, players, seed=1, rules=rules)
    play_a_round(match, lambda state: bot.choose(state.view(state.turn)))
    assert (match.totals, match.winners) == ((0,) * players, [*range(players)])
    assert match.state.is_over


def test_the_totals_of_earlier_rounds_decide():
    rng, match = random.Random(1), Match(casino, 2, seed=1, rules=LOWEST)
    totals = play_a_round(match, lambda state: at_random(state, rng)).totals
    assert not match.winners and totals[0] != totals[1]
    assert play_a_round(match, trail).winners == [totals.index(min(totals))]
    assert match.totals == totals


def table_of_lowest_wins():
    return Clicker(widgets.play("casino", 2, rules=LOWEST, seed=1))


def test_the_table_and_its_score_sheet_say_why_and_the_game_is_kept(capsys):
    table = table_of_lowest_wins().play_the_round()
    assert table.text("prompt").startswith(WHY) and table.text("prompt").endswith("won the game!")
    assert WHY in table.text("sheet") and table.actions[0] == "Play again"
    (kept,) = Roster().current().finished.folder.glob("*.cards")
    assert main(["check", str(kept)]) == 0
    assert f"{WHY} You and " in capsys.readouterr().out


def test_a_file_of_release_1_0_0_that_went_on_opens_whole(capsys):
    rounds = records.load(SAMPLES / "match.cards")
    assert [len(each.moves) for each in rounds] == [48, 48, 4]
    assert records.dumps(rounds) == (SAMPLES / "match.cards").read_text("utf-8")
    assert main(["check", str(SAMPLES / "match.cards")]) == 0
    assert "3 rounds, 100 moves. Score: Ana 0, Budi 0. Play stops" in capsys.readouterr().out


def left_unfinished():
    folder = Roster().current().folder / "unfinished"
    folder.mkdir(parents=True)
    return Path(shutil.copy(next(SAMPLES.glob("*.json")), folder))


def test_an_unfinished_game_of_release_1_0_0_that_went_on_is_played_to_its_next_end():
    left_unfinished()
    table = table_of_lowest_wins()
    assert table.text("prompt") == "Round 3 of a game to 21"
    assert table.play_the_round().text("prompt").startswith(WHY)
    (kept,) = Roster().current().finished.folder.glob("*.cards")
    assert len(records.load(kept)) == 3


def test_one_that_was_left_at_the_end_of_such_a_round_is_kept_as_finished():
    stored = json.loads((path := left_unfinished()).read_text())
    path.write_text(json.dumps(stored | {"rounds": stored["rounds"][:2]}))
    assert table_of_lowest_wins().text("prompt").startswith(WHY)
    (kept,) = Roster().current().finished.folder.glob("*.cards")
    assert len(records.load(kept)) == 2 and not path.exists()


LESSON = """---
id: quiet
title: A quiet round
---

```cards
Id: quiet-1
Game: casino
Options: lowest_wins = yes
Hand 1: 5C
Hand 2:
Table: 5D 9H
Turn: 1
ask: Win the game.
  goal: win the game
  totals: 3, 8
trail 5C
```
"""


def test_a_lesson_can_ask_for_a_win_by_it(tmp_path):
    (tmp_path / "quiet.md").write_text(LESSON)
    (exercise,) = read_lesson(tmp_path / "quiet.md").exercises
    assert exercise.check("trail 5C") and not exercise.check("5C takes 5D")


@pytest.mark.parametrize(("card", "rules"), [(casino_card, LOWEST), (hearts_card, FREE)])
def test_the_reference_card_tells_of_it_where_the_rules_lead_there(card, rules):
    def tells(rules):
        return any(
            "nobody scores ends" in line for part in card.sections(rules).values() for line in part
        )

    assert tells(rules) and not tells(type(rules)())
