import random
import re
from itertools import islice

import pytest

from cardlab import IllegalMove, casino, coach, hearts
from cardlab.bots.appraisal import Appraisal
from cardlab.cards import PACK, cards_named_in, read_cards, without
from cardlab.coach import hints, why_not
from cardlab.coach.tracker import tracker_of
from cardlab.game import ONLOOKER
from cardlab.game.thinking import finished
from cardlab.language import speaking
from cardlab.pages.rendering import render
from tests.coach.positions import moon_choice, positions
from tests.table.player import plain

NAMES = "Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita", "Hadi", "Indra", "Joko"
SWEEP = casino.position(["8H 2C", "KH 3D"], table="5D 3S")
VOID = hearts.position(["2D 3C", "QS 4C", "9D AS"], rules="plain").play("2D")


def with_other_hidden_cards(state):
    deals = (state.view(state.turn).sample(random.Random(seed)) for seed in range(20))
    return next((deal for deal in deals if deal.hands != state.hands), None)


def one_of_each_kind():
    """A choice in each preset and phase, drawn at random."""
    states = [each for each in positions() if [*islice(each.legal_moves(), 1, 2)]]
    random.Random(0).shuffle(states)
    kinds = {}
    for state in states:
        kind = state.game, state.rules.preset, getattr(state, "phase", None)
        if kind not in kinds and (other := with_other_hidden_cards(state)):
            kinds[kind] = state, other
    return kinds


def test_changing_hidden_cards_changes_no_hint_even_with_all_hands_face_up():
    kinds = one_of_each_kind()
    assert {preset for _game, preset, _phase in kinds} >= {*casino.Rules.presets, "plain"}
    assert {phase.name for *_rest, phase in kinds if phase} == {"PASS", "DISCARD", "PLAY"}
    for state, other in kinds.values():
        hint = coach.hint(state.view(state.turn))
        assert coach.hint(other.view()) == hint
        assert hints.own_view(state.view()) == other.view(state.turn)
        assert set(cards_named_in(str(hint.move))) <= set(cards_named_in(hint.text))
        state.play(hint.move)


def test_a_hint_names_the_cards_and_the_lesson_in_the_language_of_the_moment():
    hint = coach.hint(VOID.view(1))
    assert (str(hint.move), hint.lesson) == ("QS", "tip-dump-high")
    assert hint.text.startswith("Play the Q♠. You are void in diamonds, so your Q♠ cannot win.")
    with speaking("id"):
        assert hint.text.startswith("Mainkan Q♠. Kamu kehabisan wajik")


def test_an_ace_whose_twin_has_gone_is_told_so():
    hands = ["AS 2S", "3S 4C", "4S 5C", "5S 6C", "6S 7C", "7S 8C"]
    view = hearts.position(hands, taken=["", "AS", "", "", "", ""]).view(0)
    reason = hints.drawback_of(view, *read_cards("AS 2S"))
    assert reason.text.startswith("The other A♠ has gone, so nothing can cancel yours.")


def test_a_moon_has_a_hint_too():
    state = moon_choice()
    assert "Either choice gains you 26 points" in coach.hint(state.view(state.turn)).text


def appraising(monkeypatch, state, advantages, **more):
    moves = {state.play(text).move: each for text, each in advantages.items()}
    appraisal = Appraisal(moves, **{"expected": dict.fromkeys(moves, 0), **more})

    def appraise(_view, **_options):
        yield
        return appraisal

    for module in hints, why_not:
        monkeypatch.setattr(module, "appraise", appraise)


@pytest.mark.parametrize(
    ("sweeping", "chosen"), [([2, 0, 1.8, 0], "8H takes 5D 3S"), ([0, 0, 0, 0], "trail 2C")]
)
def test_the_clearest_reason_decides_only_within_the_noise(monkeypatch, sweeping, chosen):
    appraising(monkeypatch, SWEEP, {"trail 2C": [1, 1, 1, 1], "8H takes 5D 3S": sweeping})
    assert str(coach.hint(SWEEP.view(0)).move) == chosen


def test_a_move_without_a_reason_gets_none_invented(monkeypatch):
    appraising(monkeypatch, SWEEP, {"trail 8H": [2, 2], "8H takes 5D 3S": [0, 0]})
    monkeypatch.setattr("cardlab.coach.reason.Catalogue.reasons_for", lambda *_all: iter(()))
    hint = coach.hint(SWEEP.view(0))
    assert hint.lesson is None
    assert hint.why == "Taking the 5♦ and 3♠ with the 8♥ is about 2 points worse than the hint."


def hint_with(monkeypatch, advantages, **more):
    """The lead of the 2♣, which no tip speaks for, against that of the 3♦."""
    state = hearts.position(["2C 3D", "4C 5D", "QS 6D"], rules="plain")
    appraising(monkeypatch, state, advantages, **more)
    monkeypatch.setattr("cardlab.coach.reason.Catalogue.reasons_for", lambda *_all: iter(()))
    return coach.hint(state.view(0))


def test_without_a_tip_the_hint_gives_what_both_moves_cost_and_why(monkeypatch):
    club, diamond = read_cards("2C 3D")
    calm = {"queen": 0.1, "hearts": 1, "own moon": 0, "other moon": 0}
    hint = hint_with(
        monkeypatch,
        {"2C": [4, 4], "3D": [1, 1]},
        expected={club: 2.4, diamond: 5.5},
        details={club: calm, diamond: calm | {"queen": 0.34}},
    )
    assert hint.lesson == "hearts-points"
    assert hint.why == (
        "You can then expect about 2½ points in this round, against 5½ points after playing the "
        "3♦. That move raises your risk of winning a Q♠ from 10% to 34%."
    )


@pytest.mark.parametrize(
    ("other", "told"),
    [([1, 1, 0.9, 1], "It makes little difference"), ([5, -4, 5, -4], "they did about equally")],
)
def test_moves_are_called_equal_only_if_none_can_be_much_worse(monkeypatch, other, told):
    assert told in hint_with(monkeypatch, {"2C": [1, 1, 1, 1], "3D": other}).why


def test_a_pass_for_the_moon_is_not_explained_as_a_way_to_lose_tricks():
    strong = read_cards("AC KC QC JC AH KH QH JH TH AS KS 3D 2D")
    rest = without(PACK, strong)
    laps = zip(strong, rest[::3], rest[1::3], rest[2::3], strict=True)
    deck = [card for lap in laps for card in lap]
    hint = coach.hint(hearts.deal(4, rules="plain", dealer=3, deck=deck).view(0))
    assert hint.why.startswith("This goes for the moon") and hint.lesson == "hearts-the-moon"


@pytest.mark.parametrize(
    ("trailing", "verdict", "is_against"),
    [
        ([0, 0, 0.5, -0.5], "is about 2 points worse than the hint.", True),
        ([5, -3, 4, -2], "is as good as the hint, as far as the coach can tell.", False),
        ([3, 3, 3, 3], "did even better than the hint, by about 1 point.", False),
    ],
)
def test_a_move_is_called_worse_only_beyond_the_noise(monkeypatch, trailing, verdict, is_against):
    view = SWEEP.view(0)
    hint = hints.explained(view, SWEEP.play("8H takes 5D 3S").move)
    appraising(monkeypatch, SWEEP, {"8H takes 5D 3S": [2, 2, 2, 2], "trail 2C": trailing})
    comparison = finished(why_not.compare(view, "trail 2C", hint))
    assert comparison.verdict == f"Trailing the 2♣ {verdict}"
    assert (comparison.remark.kind == "misses-sweep") == is_against


def test_an_illegal_move_is_refused_by_the_engine():
    with pytest.raises(IllegalMove, match="The 2♣ captures 2"):
        finished(why_not.compare(SWEEP.view(0), "2C takes 5D", coach.hint(SWEEP.view(0))))


@pytest.mark.parametrize(
    ("view", "problem"),
    [
        (SWEEP, "needs a view"),
        (SWEEP.view(1), "player to move"),
        (casino.position(["2C", "3D"]).play("trail 2C").play("trail 3D").view(0), "is over"),
    ],
    ids=["a state", "another seat", "no turn"],
)
def test_a_hint_needs_the_view_of_the_player_to_move(view, problem):
    with pytest.raises(ValueError, match=problem):
        coach.hint(view)


def tracker(view, names):
    return str(render("coach/tracker", tracker=tracker_of(view, names)))


def read_tracker(state, seat):
    html = tracker(state.seen_by(seat), NAMES[: len(state.hands)])
    rows = [re.findall(r">(\d)</td>", row) for row in html.split("<tr>")[2:]]
    facts = dict(plain(each).split(": ") for each in re.findall("<li>(.*?)</li>", html))
    return [[*map(int, row)] for row in rows], facts


def test_the_tracker_of_hearts_agrees_with_the_hidden_cards():
    met = set()
    for state in [each for each in positions() if each.game == "hearts" and any(each.hands)][9::7]:
        if len(sum(state.hands + state.taken, state.trick + state.kitty)) % 52:
            continue
        seat = state.turn
        is_known = state.kitty_winner == seat and state.rules.kitty_exchange
        hidden = without(sum(state.hands, state.kitty), state.hands[seat])
        hidden += () if is_known else state.buried
        counts, facts = read_tracker(state, seat)
        assert [count for row in counts for count in row] == [*map(hidden.count, PACK)]
        for name, suits in re.findall(r"(\w+) \((.*?)\)", facts["Void"]):
            met.add("void")
            assert not any(card.suit.label in suits for card in state.hands[NAMES.index(name)])
        for title, text in facts.items():
            if name := re.match(r"Passed to (\w+)", title):
                met.add("passed")
                held = state.hands[NAMES.index(name[1])] + state.buried
                assert set(cards_named_in(text)) <= set(held)
            if "twin" in title:
                met.add("twins")
                assert set(cards_named_in(text)) == set(state.hands[seat]) & set(hidden)
    assert met == {"void", "passed", "twins"}


def test_the_tracker_of_casino_counts_and_knows_what_a_builder_holds():
    state = casino.position(["3S 8H", "8C KH"], table="5D KC", taken=["AS 8D 2S", "TD"])
    state = state.play("3S builds 8 with 5D")
    counts, facts = read_tracker(state, 1)
    assert [*map(sum, zip(*counts, strict=True))] == [3, 3, 3, 4, 3, 4, 4, 2, 4, 3, 4, 4, 2]
    assert facts == {
        "Scoring cards still out": "A♣ A♦ A♥",
        "Spades still out": "10",
        "Cards won": "Ana 3; Budi 1",
        "Spades won": "Ana 2; Budi 0",
        "Held by Ana, for the build": "8♥ or 8♠",
    }
    assert read_tracker(state, ONLOOKER)[1]["Held by Ana, for the build"] == "8♣, 8♥ or 8♠"


def test_a_queen_that_costs_nothing_is_no_danger():
    rules = hearts.Rules.named("plain", queen_points=0)
    state = hearts.position(["2C 3C", "QS AH", "4C 5H"], rules=rules).play("2C")
    for_queen, for_heart = (hints.reason_for(state.view(1), card) for card in read_cards("QS AH"))
    assert for_queen is None
    assert for_heart.text.startswith("You are void in clubs, so the A♥ cannot win")


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({"most_cards": 0}, {"Spades still out", "Spades won"}),
        ({"most_spades": 0}, {"Cards won"}),
        ({"most_spades": 0, "each_spade": True}, {"Spades still out", "Cards won", "Spades won"}),
    ],
)
def test_the_tracker_counts_only_what_scores(options, rows):
    text = tracker(casino.deal(2, seed=1, rules=casino.Rules(**options)).view(0), ["Ana", "Budi"])
    assert {row for row in ("Spades still out", "Cards won", "Spades won") if row in text} == rows
