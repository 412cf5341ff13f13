"""What is tapped into the referee can be replayed and saved as a record."""

import random
from itertools import pairwise

import pytest

from cardlab import casino, hearts
from cardlab.cards import Card
from cardlab.casino.engine.moves import Capture, MakeBuild
from cardlab.records import load, loads, saved_games
from tests import deals
from tests.table.referee import Tapper

TWO_TRICKS = "2C KC KC 9C 5C 6C", "9D KD KD 9D QS 4H"


def two_tricks(**options):
    return Tapper(**options).tap(TWO_TRICKS[0]).reply(6).tap(TWO_TRICKS[1]).click("As a record…")


def test_the_record_asks_for_what_it_must_state_and_names_no_hand():
    table = two_tricks()
    assert table.asked == "Did the first card that you tapped open the round?"
    assert table.reply(True).notation.splitlines()[1:] == [
        "Game: hearts",
        "Rules: standard",
        "Players: 6",
        "Turn: Player 1",
        "First trick: yes",
        "",
        "Player 1: 2♣ K♣ K♣ 9♣ 5♣ 6♣",
        "Player 4: 9♦ K♦ K♦ 9♦ Q♠ 4♥",
    ]


@pytest.mark.parametrize("is_last", [True, False])
def test_the_round_ends_only_if_somebody_says_so(is_last):
    table = two_tricks().reply(False)
    assert table.asked == "Are the players now out of cards?"
    (record,) = loads(table.reply(is_last).notation)
    assert record.end.is_over == is_last
    assert len(record.end.taken[3]) == (12 if is_last else 6)


def test_it_is_saved_with_names_and_house_rules():
    rules = hearts.Rules(queen_points=5)
    table = two_tricks(rules=rules)
    assert table.screen.is_unsaved
    table.reply(True).click("Save…").answer("Players", "Ana, Budi, Citra, Dewi, Eko, Fitri")
    assert table.click("Save").verdict.heading == "Saved"
    ((record,),) = map(load, saved_games.saved_files())
    assert (record.start.rules, record.names[record.end.turn]) == (rules, "Dewi")
    assert " ".join(map(str, record.end.trick)) == TWO_TRICKS[1]
    assert not table.click("Back to the referee").screen.is_unsaved
    assert table.tap("3S").screen.is_unsaved


def test_it_opens_as_a_replay_and_leads_back():
    table = two_tricks().reply(True).click("Replay it")
    assert table.screen.form is None
    table.press("leave").click("Back to the referee")
    assert table.verdict.heading == "No card can win: the trick is dead"


def test_a_phone_gets_the_text_and_a_replay_but_no_files():
    table = two_tricks(on_phone=True).reply(True)
    assert table.part("save") is None
    table.click("Replay it", *["Next"] * 6)
    assert "Player 4 won the trick with the 9♣" in table.screen.status.text
    assert table.click("Back").screen.status.heading == "Player 5: 5♣"
    assert "First trick: yes" in table.click("Back to the record").notation


def test_a_trick_that_is_not_complete_is_recorded_as_far_as_it_goes():
    table = Tapper().tap("5D AD KD").click("As a record…").reply(7)
    (record,) = loads(table.notation)
    assert len(record.end.trick) == 3


def test_a_revoke_makes_no_record():
    table = Tapper().tap("9D 2D 3D 4D 5D 4S").reply(6).tap("7S 2S 3S 5S 6S 8D")
    table.click("As a record…").reply(False)
    assert table.verdict.heading == "No round can have gone like this"
    assert table.click("Back to the referee").laid[-1] == "8♦"


def test_a_refusal_names_the_fouls_and_no_line():
    table = Tapper(on_phone=True).tap("5D 6D 7S 8S 9D AD").reply(6).tap("2D 3D 4D 5D 6D 7D")
    table.click("As a record…").reply(False)
    assert "Player 3 was not allowed to play the 7♠" in table.said
    assert "Player 4 was not allowed to play the 8♠" in table.said
    assert "line" not in table.said


def test_a_refusal_that_only_the_reader_finds_shows_the_lines():
    table = Tapper(on_phone=True).tap("3C 4C 5C 6C 7C 8C").reply(6, True).tap("9C TC 2C")
    table.click("As a record…")
    assert "line 9 shows" in table.said
    assert " 9 Player 6: 9♣ 10♣ 2♣" in table.notation.splitlines()


def test_a_disproved_build_makes_no_record():
    table = Tapper(casino.Rules()).tap("8C 8D 8H 5D 3S").pick("5D").reply(True).click("Next turn")
    table.tap("KS").click("Trail", "Next turn").tap("8S").reply(3)
    assert "Turn 1 was not allowed" in table.click("As a record…").said


def test_a_record_of_casino_asks_who_owned_a_build():
    table = (
        Tapper(casino.Rules()).tap("4D 4S 2C KH").pick("4D 4S").click("Already a build of fours")
    )
    table.click("Trail").reply(False).click("Next turn").tap("4H").click("Take these")
    table.click("As a record…").reply(3)
    assert (table.asked, table.replies) == ("Who owned the build of fours (4♦ 4♠)?", ["1", "2"])
    (record,) = loads(table.click("Player 3").notation)
    assert [(each.owner, each.is_multiple) for each in record.start.builds] == [(2, True)]
    assert sorted(map(str, record.end.taken[1])) == ["4D", "4H", "4S"]


def test_a_whole_round_of_hearts_is_tapped_in_and_scored():
    state = hearts.deal(4, seed=3, rules=hearts.Rules.named("plain", passing=False))
    first, rng = state.turn, random.Random(3)
    table = Tapper(state.rules, on_phone=True)
    while not state.is_over:
        state = state.play(card := rng.choice(state.legal_moves()))
        if table.tap([card]).asked == "How many are playing?":
            table.reply(4)
    (record,) = loads(table.click("As a record…").notation)
    assert record.end.points == state.points[first:] + state.points[:first]


@pytest.mark.parametrize("seed", range(4))
def test_some_tricks_of_a_true_round_are_recorded_as_they_went(seed):
    rng, players = random.Random(seed), 4 + seed * 2
    rules = hearts.Rules(**deals.hearts_options(rng, players))
    states = deals.hearts_round(rng, players, rules, "fair").states
    plays = [pair for pair in pairwise(states) if isinstance(pair[1].move, Card)]
    start = rng.choice([at for at, (x, _y) in enumerate(plays[: -3 * players]) if not x.trick])
    plays, table = plays[start : start + 2 * players], Tapper(rules, on_phone=True)
    for _before, after in plays:
        if table.tap([after.move]).asked == "How many are playing?":
            table.reply(players)
    table.click("As a record…")
    while table.asked:
        table.reply("open the round" in table.asked and start == 0)
    (record,) = loads(table.notation)
    assert record.end.turn == (plays[-1][1].turn - plays[0][0].turn) % players


@pytest.mark.parametrize(("seed", "turns"), [(0, 48), (1, 6), (2, 6), (3, 6)])
def test_turns_of_a_true_round_are_recorded_as_they_went(seed, turns):
    rng = random.Random(seed)
    rules = casino.Rules(**deals.casino_options(rng) | {"building": True, "must_capture": False})
    players = rng.choice(rules.player_counts)
    states = deals.casino_round(rng, players, rules, "busy").states[: turns + 1]
    table = Tapper(rules, on_phone=True).tap(states[0].table)
    for state in states[1:]:
        move, on_show = state.move, {part.id for part in table.tap([state.move.card]).parts}
        if isinstance(move, Capture | MakeBuild):
            table.pick(" ".join(str(x) for x in move.targets if f"pick {x}" in on_show))
            table.press("capture" if isinstance(move, Capture) else f"build {move.value}")
        else:
            table.press("trail")
        while table.asked:
            table.reply(players if table.asked == "How many are playing?" else True)
        table.press("next-turn")
    if table.click("As a record…").asked:
        table.reply(players)
    (record,) = loads(table.notation)
    assert [each.move for each in record.states[1:]] == [each.move for each in states[1:]]
    assert record.end.table == states[-1].table
    assert sorted(record.end.points or ()) == sorted(states[-1].points or ())
