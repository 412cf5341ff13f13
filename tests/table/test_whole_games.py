import re

import pytest

from cardlab import casino, hearts
from cardlab.cards import PACK, write_cards
from cardlab.records.numbers import read_number
from tests.table import presser

CARD = re.compile("(?:10|[2-9JQKA])[♣♦♥♠]")
HEARTS = write_cards(card for card in PACK if card.suit.value == "H")


def figure(cell):
    first = cell.split()[0]
    return 0 if first == "–" else read_number(first.lstrip("−")) * (-1 if "−" in first else 1)


def cards_on_show(table):
    """Every card that the picture, the words or the buttons give away."""
    words = " ".join(table.text(part) for part in ("status", "description"))
    pictured = {piece.card.label for piece in table.scene.pieces if piece.card}
    return pictured | set(CARD.findall(words))


def test_a_game_runs_to_its_winner_and_can_be_played_again():
    table = presser.play("casino", 3, seed=4, rules=casino.Rules(target=11))
    totals, number = [0, 0, 0], 1
    while True:
        assert table.text("prompt") == f"Round {number} of a game to 11"
        sheet = table.play_the_round().sheet
        assert [*map(figure, sheet["Before"])] == totals
        totals = [a + figure(b) for a, b in zip(totals, sheet["This round"], strict=True)]
        assert [*map(figure, sheet["Total"])] == totals
        if "Next round" not in table.actions:
            break
        table.click("Next round")
        number += 1
    winner = ["You", "Ana", "Budi"][totals.index(max(totals))]
    assert number > 1 and max(totals) >= 11
    assert table.text("prompt") == f"{winner} won the game!" and f"{winner} winner" in sheet[""]
    assert table.click("Play again").text("prompt") == "Round 1 of a game to 11"


@pytest.mark.parametrize(
    ("game", "preset"), [(game, name) for game in (hearts, casino) for name in game.Rules.presets]
)
def test_the_lines_of_the_score_sheet_add_up_to_the_rounds_points(game, preset):
    table = presser.play(game, seed=1, rules=preset).play_the_round()
    rows = [[title, *cells] for title, cells in table.sheet.items()]
    if "This round" not in table.sheet:
        rows = list(zip(*rows, strict=True))
    lines = [map(figure, row[1:]) for row in rows[1:-3]]
    sums = tuple(map(sum, zip(*lines, strict=True)))
    assert sums == tuple(map(figure, rows[-3][1:])) == table.state.points


def test_the_sheet_shows_quarters_and_where_the_kitty_went():
    hands = ["2C 2D", "3C 3D", "AC AD", "5C 5D", "6C 6D", "7C 7D"]
    taken = ["", "", f"{HEARTS} {HEARTS[3:-3]}", "", "", ""]
    state = hearts.position(hands, first_trick=True, kitty="2H 5S", taken=taken)
    table = presser.play(state, people=[2]).choose("AC").choose("2H 5S").click("Discard")
    assert table.play_the_round().sheet["You"] == ["6¼ 25 × ¼", "–", "6¼"]
    assert "You discarded the 2♥ and 5♠." in table.text("sheet")


def test_the_sheet_explains_a_moon_and_a_tie():
    state = hearts.position(["AD", "2D", "3D"], taken=[f"{HEARTS} QS", "", ""], rules="plain")
    table = presser.play(state).choose("AD").click("Give 26 to everyone else")
    assert table.click("Score sheet").sheet["Moon 26 points"] == ["–", "26", "26"]
    table = presser.play(casino.position(["5C", "6C"], table="5D 6D")).play_the_round()
    assert table.sheet["Most cards tied, so nobody scores"] == ["– 2 taken", "– 2 taken"]


@pytest.mark.parametrize(("game", "players"), [("hearts", 7), ("casino", 4)])
def test_people_who_share_a_screen_never_see_each_others_cards(game, players):
    table = presser.play(game, players, seed=3, people=[0, 1, 3])
    curtains = 0
    while not (state := table.state).is_over:
        is_open = bool(table.cards)
        curtains += f"I am Player {state.turn + 1}" in table.actions
        public = [*getattr(state, "table", ()), *getattr(state, "trick", ())]
        public += [card for build in getattr(state, "builds", ()) for card in build.cards]
        public += [card for pile in state.view((state.turn + 1) % players).taken for card in pile]
        own = [*state.hands[state.turn], *state.taken[state.turn]]
        own += state.since()[0].hands[state.turn]
        if "Next trick" not in table.actions:
            assert cards_on_show(table) <= {card.label for card in public + own * is_open}
        table.play_a_turn()
    assert curtains > 30


def test_undo_takes_back_the_bots_replies_too_and_they_reply_the_same_again():
    table = presser.play("casino", 4, seed=5, bot="random")
    assert "no move of this round" in table.click("Undo").status
    first = table.state
    second = table.play_a_turn().state
    table.play_a_turn()
    assert table.click("Undo").state is second and table.click("Undo").state is first
    assert table.play_a_turn().state == second


def test_undo_from_the_score_sheet_counts_the_round_once():
    table = presser.play("casino", seed=1).play_the_round()
    sheet = table.sheet
    assert table.click("Undo").sheet == {}
    assert table.play_the_round().sheet == sheet


def test_all_hands_can_be_shown_and_hidden_again():
    table = presser.play("casino", 3, seed=1, people=[0, 1])
    held = {card.label for hand in table.state.hands for card in hand}
    assert not held & cards_on_show(table.click("Show all hands")), "first it asks"
    assert held <= cards_on_show(table.click("Yes, show them"))
    assert table.play_a_turn().cards, "the next person needs no curtain"
    held = {card.label for hand in table.state.hands for card in hand}
    assert not held & cards_on_show(table.click("Hide the hands"))


def test_a_received_card_is_marked_but_not_its_twin():
    table = presser.play(hearts.deal(6, seed=3, dealer=0), people=[0], seed=1)
    table.play_a_turn()
    (received,) = [each.cards for each in table.state.view(0).history if getattr(each, "giver", 0)]
    assert any(table.state.hands[0].count(card) > received.count(card) for card in received)
    assert sum("#4fd2ff" in repr(piece.shapes[1:]) for piece in table.scene.pieces) == 3


def test_the_last_trick_can_be_seen_again():
    table = presser.play(hearts.deal(4, seed=1, rules="plain", round_number=4))
    while not any(table.state.taken) or not table.state.trick:
        table.play_a_turn()
    last = {card.label for card in max(table.state.taken, key=len)[-4:]}
    assert last <= cards_on_show(table.click("Last trick"))
