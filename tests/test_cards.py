import copy
import pickle

import pytest

from cardlab import Card, Rank, Suit, casino, hearts


@pytest.mark.parametrize("text", ["TD", "td", "10D", "10♦", "♦10", "♦\ufe0f10", "10♢", " 10d "])
def test_every_spelling_is_the_same_card(text):
    assert Card.parse(text) is Card(Rank.TEN, Suit.DIAMONDS)


@pytest.mark.parametrize("text", ["", "1D", "11H", "QX", "Q", "QSS"])
def test_a_mistyped_card_is_named(text):
    with pytest.raises(ValueError, match=f"“{text}” is not a card"):
        Card.parse(text)


def test_states_survive_copying_and_pickling():
    state = casino.position(["3S 8H", "8C KH"], table="5D KC").play("3S builds 8 with 5D")
    assert pickle.loads(pickle.dumps(state)) == copy.deepcopy(state) == state


def test_a_seed_always_gives_the_same_deal():
    assert [str(card) for card in casino.deal(2, seed=8, dealer=1).table] == [
        "JH",
        "6C",
        "9S",
        "TH",
    ]
    assert hearts.deal(7, seed=1) == hearts.deal(7, seed=1) != hearts.deal(7, seed=2)


def test_the_first_dealer_is_random():
    assert {casino.deal(3, seed=seed).dealer for seed in range(30)} == {0, 1, 2}
