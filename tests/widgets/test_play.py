import random

import pytest
from ipycanvas import Canvas
from ipywidgets.widgets.widget import _instances

from cardlab import casino, hearts, widgets
from cardlab.cards import PACK, write_cards
from tests.widgets.clicker import Clicker, descendants
from tests.widgets.kernel import Kernel

EIGHT = {"cards": "5D 3S", "value": 8, "owner": 1}


def casino_table(hand, table, **options):
    return Clicker(widgets.play(casino.position([hand, "8H KS"], table=table, **options), seed=0))


def test_a_choice_offers_each_move_that_it_allows_by_name():
    table = casino_table("4H 4S 8D", "4C")
    assert table.choose("4H").actions == ["Trail"]
    assert table.choose("4C").actions == ["Capture", "Build fours", "Build 8"]
    assert "Table: 4, with your card: 8" in table.table._repr_mimebundle_()["image/svg+xml"]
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
    assert f">{caption}<" in table.table._repr_mimebundle_()["image/svg+xml"]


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
    table = Clicker(widgets.play("hearts", 7, seed=3))
    offers = []
    for card in table.with_class("cardlab-card")[:4]:
        card.click()
        offers.append(table.actions)
    assert offers == [[], [], ["Pass"], ["Why?"]]
    card.click()
    assert "You received the" in table.click("Pass").status


def test_the_kitty_is_taken_up_and_discarded():
    hands = ["2C 2D", "3C 3D", "AC 4D", "5C 5D", "6C 6D", "7C 7D"]
    table = Clicker(
        widgets.play(hearts.position(hands, first_trick=True, kitty="QS 5H"), people=[2])
    )
    assert "You took the kitty: the 5♥ and Q♠." in table.choose("AC").status
    assert "You: 13¼" in table.choose("QS 5H").click("Discard").choose("4D").status


def test_a_moon_is_a_choice():
    won = write_cards(card for card in PACK if card.suit.value == "H") + " QS"
    state = hearts.position(["AD", "2D", "3D"], taken=[won, "", ""], rules="plain")
    table = Clicker(widgets.play(state)).choose("AD")
    assert "You: −26" in table.click("Take 26 off my score").status


ELSEWHERE = "New game…", "Undo", "Replay and save"


@pytest.mark.parametrize(("game", "players"), [("hearts", 10), (casino, 3)])
def test_random_clicks_finish_a_round_and_closing_leaves_no_widget(game, players, caplog):
    before = set(_instances)
    rng, table = random.Random(1), Clicker(widgets.play(game, players, seed=1))
    for _click in range(5000):
        if "The round is over" in table.status:
            break
        useful = table.with_class("cardlab-main") or table.with_class("cardlab-chosen")[2:]
        rng.choice(
            useful or [each for each in table.buttons if each.description not in ELSEWHERE]
        ).click()
    assert "The round is over" in table.status and not caplog.records
    table.table.close()
    assert set(_instances) == before


def test_names_stay_text():
    state = casino.position(["2C 3C", "8H KS"], table="6D")
    table = Clicker(widgets.play(state, names=["<b>", "<script>"])).choose("2C").click("Trail")
    assert "<script>" in table.status
    assert "<script>" not in table.with_class("cardlab-status")[0].value


def test_a_failure_is_told_on_the_table_and_keeps_the_game(monkeypatch, caplog):
    table = casino_table("2C 3C", "6D").choose("2C")
    with monkeypatch.context() as patch:
        patch.setattr("cardlab.draw.storyboard", None)
        assert "Something went wrong" in table.click("Trail").status
    assert caplog.records
    assert "You trailed the 2♣" in table.click("Trail").status


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (["poker"], {}, "no game 'poker'"),
        (["casino"], {"names": ["Ana"]}, "list of 2 names"),
        (["casino"], {"people": [2]}, "from 0 to 1"),
        (["casino"], {"people": 1}, "a list of seats"),
        (["casino"], {"people": []}, "needs a person"),
        (["casino"], {"names": ["Ana", "ana"]}, "Two players are called “Ana”"),
        (["casino"], {"bot": "master"}, "Use random, beginner, club, expert"),
        (["casino"], {"rules": "roayl"}, "no rules called 'roayl'. Use standard, classic, royal"),
        (["hearts", 11], {}, "6 to 10 players, not 11"),
        ([casino.deal(2), 3], {}, "its own players"),
    ],
)
def test_a_wrong_call_says_what_would_do(arguments, options, words):
    with pytest.raises(ValueError, match=words):
        widgets.play(*arguments, **options)


def test_a_table_that_closes_shrinks_its_canvas_which_the_page_would_keep(monkeypatch):
    table = casino_table("3S", "5D")
    (canvas,) = [each for each in descendants(table.table) if isinstance(each, Canvas)]
    Kernel(monkeypatch).watch([canvas])
    table.table.close()
    assert (canvas.width, canvas.height) == (1, 1)
