import random
from itertools import islice

import pytest

from cardlab import IllegalMove, casino
from cardlab.cards import PACK

EIGHT = {"cards": "5D 3S", "value": 8, "owner": 1}


def told(state):
    return [event.tell(["You", "Ana"]) for event in state.events]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("8C takes 3S", "You stole a build: the 8♣ captured the 5♦ and 3♠."),
        ("AC builds 9 with 5D", "You raised a build to 9 with the A♣."),
        ("AC builds 8 with 7H 5D", "You added the A♣ and the 7♥ to a build, making eights."),
        ("AC builds 8 with 7H", "You built 8 by putting the A♣ on the 7♥."),
    ],
)
def test_a_move_is_told_by_what_it_did(move, words):
    assert told(casino.position(["AC 8C 9D", "8H"], table="7H", builds=[EIGHT]).play(move)) == [
        words
    ]


def test_taking_a_partners_build_is_no_theft():
    hands, build = ["8C", "2C", "8H", "3C"], {**EIGHT, "owner": 2}
    state = casino.position(hands, builds=[build], table="KC", rules=casino.Rules(partners=True))
    assert told(state.play("8C takes 5D")) == ["You captured the 5♦ and 3♠ with the 8♣."]


@pytest.mark.parametrize(
    ("card", "left"), [("TC", "9♣ and A♣"), ("KH", "K♦"), ("5S", "9♣, K♦ and A♣")]
)
def test_a_forced_capture_names_what_may_not_be_left(card, left):
    rules = casino.Rules.named("reverse", five_of_spades=True)
    with pytest.raises(IllegalMove, match=f"may not leave the {left}"):
        casino.position([card, "2C"], table="9C KD AC", rules=rules).play(f"trail {card}")


def test_a_value_that_no_card_shows_is_told():
    state = casino.position(["TD", "2C"], table="5C JS 2D", rules="nordic").play("TD takes 5C JS")
    assert told(state) == ["You captured the 5♣ and J♠ with the 10♦, which counted 16."]


def test_the_dealer_calls_last_with_the_final_deal():
    state, calls = casino.deal(2, seed=1), []
    while not state.is_over:
        state = state.play(f"trail {state.hands[state.turn][0]}")
        calls += ["last" in words for words in told(state) if "dealt" in words]
    assert calls == [False] * 4 + [True]


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        ("9H takes 6D", "pairing", "The 9♥ captures 9, and the 6♦ is not 9."),
        ("9H takes 6D 2C", "combining", "the 6♦ and 2♣ do not make 9"),
        ("9H takes KC", "face-cards", "The K♣ has no value"),
        ("9H takes 5D", "capturing-builds", "The 9♥ cannot take the build of 8"),
        ("4S builds 10 with 6D", "hold-the-card", "After playing the 4♠ you would have none"),
        ("9H takes 6D 6D", "turn", "You named the 6♦ twice"),
        ("9H takes 9S", "turn", "does not have the 9♠"),
        ("9H takes", "turn", "is not a move"),
        ("4S builds 0 with 6D", "turn", "is not a move"),
    ],
)
def test_a_refusal_names_the_cards(move, rule, words):
    with pytest.raises(IllegalMove, match=words) as refusal:
        casino.position(["9H 4S", "8H"], table="6D 2C KC", builds=[EIGHT]).play(move)
    assert refusal.value.rule == rule


def test_the_moves_of_a_crowded_table_come_lazily():
    table = [card for card in PACK if card.rank < 10]
    moves = list(islice(casino.position(["TS", "KS"], table=table).legal_moves(), 100))
    assert len(set(moves)) == 100


def test_a_sample_gives_a_builder_the_card_for_the_build():
    view = casino.position(["AC", "8H KS"], builds=[EIGHT], stock="2C 2D").view(0)
    assert view == casino.position(["AC", "8C 4S"], builds=[EIGHT], stock="9C 9D").view(0)
    for seed in range(20):
        assert 8 in [card.rank for card in view.sample(random.Random(seed)).hands[1]]


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda: casino.deal(5), "2 to 4 players, not 5"),
        (lambda: casino.deal(2, rules=casino.Rules(partners=True)), "Partners need 4"),
        (lambda: casino.Rules(must_capture=True), "building=False"),
        (lambda: casino.Rules(face_capture="two"), "any, one, one-or-three"),
        (lambda: casino.position(["2C", "2C"]), "2♣ is there more than once"),
        (lambda: casino.position(["2C", "9H"], builds=[EIGHT]), "must hold a card"),
        (lambda: casino.position(["2C", "9H"], builds=[{**EIGHT, "value": 9}]), "groups of 9"),
        (lambda: casino.position(["2C", "8H"], builds=["5D 3S"]), "A build is given like"),
        (lambda: casino.position(["", "8H"]), "has no cards"),
    ],
)
def test_an_impossible_start_says_what_is_wrong(start, words):
    with pytest.raises(ValueError, match=words):
        start()
