import pytest

from cardlab import bots, casino, hearts
from cardlab.cards import PACK

OTHERS = ["2S 3S 4S", "5S 6S 7S"]


def choice(state, level="beginner"):
    return str(bots.named(level, 0).choose(state.view(state.turn)))


@pytest.mark.parametrize(
    ("hand", "card"), [("3D 8D KD", "8D"), ("2C QS AH", "QS"), ("TD KD 2C", "TD")]
)
def test_the_beginner_stays_under_the_winning_card_and_throws_the_queen(hand, card):
    state = hearts.position(["9D 8C 9C", hand, *OTHERS], rules="plain").play("9D")
    assert choice(state) == card


@pytest.mark.parametrize(
    ("hand", "table", "rules", "move"),
    [
        ("9H 4C", "6D 3C 4H", "standard", "9H takes 3C 6D"),
        ("3H 8C", "5D KD", "standard", "3H builds 8 with 5D"),
        ("TD AC 7H", "KD", "standard", "trail 7H"),
        ("9H 2C", "6D 3C", "reverse", "trail 2C"),
    ],
)
def test_the_beginner_goes_for_points_unless_they_are_bad(hand, table, rules, move):
    assert choice(casino.position([hand, "KS QS"], table=table, rules=rules)) == move


@pytest.mark.parametrize(
    ("game", "players", "rules", "sign"),
    [(hearts, 6, "standard", -1), (casino, 2, "standard", 1), (casino, 2, "reverse", -1)],
)
def test_the_beginner_beats_random_players(game, players, rules, sign):
    lead = 0
    for seed in range(20):
        state = game.deal(players, seed=seed, rules=rules)
        seated = [bots.named("random" if seat else "beginner", seed) for seat in range(players)]
        while not state.is_over:
            state = state.play(seated[state.turn].choose(state.view(state.turn)))
        lead += state.points[0] - sum(state.points[1:]) / (players - 1)
    assert sign * lead / 20 > 1.5


@pytest.mark.parametrize("level", ["random", "beginner"])
def test_a_bot_copes_with_a_crowded_table(level):
    table = [card for card in PACK if card.rank < 11]
    state = casino.position(["KS AS QS KD", "JS"], table=table, rules="royal")
    assert state.play(choice(state, level)).turn == 1


def test_the_random_bot_can_pass_any_card():
    view = hearts.deal(6, seed=1, dealer=5).view(0)
    bot = bots.named("random", 1)
    assert {card for _pass in range(60) for card in bot.choose(view).cards} == set(view.hand)


def test_a_bot_refuses_the_view_of_a_seat_that_is_not_to_move():
    with pytest.raises(ValueError, match="player to move"):
        bots.named("random").choose(casino.deal(2, dealer=1).view(1))
