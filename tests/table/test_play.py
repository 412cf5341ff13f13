import pytest

from cardlab import casino, hearts
from cardlab.cards import PACK, write_cards
from cardlab.draw import svg_of
from tests.table import presser

EIGHT = {"cards": "5D 3S", "value": 8, "owner": 1}


def casino_table(hand, table, **options):
    return presser.play(casino.position([hand, "8H KS"], table=table, **options), seed=0)


def test_a_choice_offers_each_move_that_it_allows_by_name():
    table = casino_table("4H 4S 8D", "4C")
    assert table.choose("4H").actions == ["Trail"]
    assert table.choose("4C").actions == ["Capture", "Build fours", "Build 8"]
    assert "Table: 4, with your card: 8" in svg_of(table.scene)
    assert table.choose("8D").actions == ["Why?"]


@pytest.mark.parametrize(
    ("cards", "caption"),
    [
        ("7H 5D", "Table: 7 + 5 = 12"),
        ("9S 7H 2C 5D 4S", "2 groups of 9: 7 + 2 and 5 + 4"),
        ("9S 7H", "Table: 7"),  # with the nine it would be 16, which nobody can build
        ("4H 5D 7H 2C", "2 groups of 9: 7 + 2 and 5 + 4"),
    ],
)
def test_the_running_sum_shows_each_group_once_the_choice_is_a_move(cards, caption):
    table = casino_table("9S 4H", "7H 5D 2C 4S").choose(cards)
    assert f">{caption}<" in svg_of(table.scene)


@pytest.mark.parametrize(
    ("hand", "cards", "words"),
    [
        ("9H 2C", "9H 6D", "the 6♦ is not 9"),
        ("9H 2C", "2C 6D", "keep a card that captures 8"),
        ("9H 2C", "9H KC", "The K♣ has no value"),
        ("AC TD", "AC 5D AH", "Only the card that you play adds"),
        ("9H 2C", "9H 5D", "cannot take the build of 8"),
        ("9H 2C", "6D", "Now click a card in your hand"),
    ],
)
def test_a_choice_that_allows_nothing_says_why(hand, cards, words):
    table = casino_table(hand, "6D KC AH", builds=[EIGHT]).choose(cards)
    assert words in table.status and set(table.actions) <= {"Why?"}


def test_the_pass_needs_three_cards():
    table = presser.play("hearts", 7, seed=3)
    offers = []
    for card in table.cards[:4]:
        table.press(card.key)
        offers.append(table.actions)
    assert offers == [[], [], ["Pass"], ["Why?"]]
    table.press(card.key)
    assert "You received the" in table.click("Pass").status


def test_the_kitty_is_taken_up_and_discarded():
    hands = ["2C 2D", "3C 3D", "AC 4D", "5C 5D", "6C 6D", "7C 7D"]
    table = presser.play(hearts.position(hands, first_trick=True, kitty="QS 5H"), people=[2])
    assert "You took the kitty: the 5♥ and Q♠." in table.choose("AC").status
    assert "You: 13¼" in table.choose("QS 5H").click("Discard").choose("4D").status


def test_a_moon_is_a_choice():
    won = write_cards(card for card in PACK if card.suit.value == "H") + " QS"
    state = hearts.position(["AD", "2D", "3D"], taken=[won, "", ""], rules="plain")
    table = presser.play(state).choose("AD")
    assert "You: −26" in table.click("Take 26 off my score").status
