import random
from dataclasses import FrozenInstanceError

import pytest

from cardlab import Card, IllegalMove, Suit, hearts
from cardlab.cards import PACK
from cardlab.hearts.engine.tricks import best_card, contenders

NAMES = ["You", "Ana", "Budi", "Citra", "Dewi", "Eko"]
FIRST_TRICK = ["2C 2D", "3C 3D", "AC 4D", "5C 5D", "6C 6D", "7C 7D"]


def after(state, cards):
    for card in cards.split():
        state = state.play(card)
    return state


def told(state):
    return [event.tell(NAMES) for event in state.events]


def test_twins_cancel_when_the_second_lands():
    state = after(hearts.position(["AD", "KD", "AD", "3D", "4D", "5H"]), "AD KD AD")
    assert told(state) == ["Budi played the A♦.", "The two A♦ cancelled each other."]
    assert told(after(state, "3D 4D 5H"))[1] == "Ana won the trick with the K♦, and took ¼ point."


def test_a_dead_trick_stays_on_the_table():
    hands = ["9D 2C", "9D 3C", "QS 4C", "AH 5C", "AS 6C", "2H KC"]
    state = after(hearts.position(hands), "9D 9D QS AH AS 2H")
    assert told(state)[-1] == "No card could win, so the trick is dead."
    assert len(state.play("2C").trick) == 7 and not any(state.taken)


def test_playing_leaves_the_old_state_as_it_was():
    state = hearts.position(FIRST_TRICK)
    assert state.play("2C") != state == hearts.position(FIRST_TRICK)
    for each in (state, state.play("2C"), after(state, "2C 3C AC 5C 6C 7C"), state.changed()):
        assert type(each) is type(state)
        with pytest.raises(FrozenInstanceError):
            each.turn = 3


def test_the_best_card_is_the_highest_contender():
    rng = random.Random(0)
    for _layer in range(500):
        layer = tuple(rng.sample(2 * PACK[9:17], rng.randint(1, 10)))
        assert best_card(layer) is max(contenders(layer), default=None)


@pytest.mark.parametrize(
    ("first_hands", "options", "moves", "card", "words"),
    [
        (["5D 9C", "KD QS"], {}, "5D", "QS", "led suit is diamonds and you hold the K♦"),
        (["5H 9C", "KD QS"], {}, "", "5H", "cannot lead the 5♥"),
        (["2C 9C", "KD QS"], {"first_trick": True}, "", "9C", "lead the 2♣, not the 9♣"),
        (["2C 9C", "KD QS"], {"first_trick": True}, "2C", "QS", "The Q♠ costs points"),
        (["2C 9C", "KD QS"], {}, "", "AH", "You do not hold the A♥"),
        (["2C 9C", "KD QS"], {}, "", "banana", "“banana” is not a card"),
        (["2C 9C", "KD QS"], {}, "", "moon up", "“moon up” is not a move"),
    ],
)
def test_a_refusal_names_the_cards(first_hands, options, moves, card, words):
    state = after(hearts.position(first_hands + FIRST_TRICK[2:], **options), moves)
    with pytest.raises(IllegalMove, match=words):
        state.play(card)


def test_twins_in_a_hand_give_each_pass_once():
    deals = (hearts.deal(10, seed=seed, dealer=9) for seed in range(50))
    state = next(state for state in deals if len(set(state.hands[0])) == 9)
    passes = [str(move) for move in state.legal_moves()]
    assert len(passes) == len(set(passes)) == 84 + 8


def test_a_view_is_the_same_whatever_the_hidden_cards_are():
    one = hearts.position(FIRST_TRICK, first_trick=True, kitty="QS 5H")
    other = hearts.position([*FIRST_TRICK[:5], "7C KH"], first_trick=True, kitty="9S 9S")
    one, other = (after(state, "2C 3C AC 5C 6C 7C") for state in (one, other))
    assert one.view(0) == other.view(0) and one.view(2) != other.view(2)
    one, other = one.play("discard QS 5H"), other.play("discard 9S 4D")
    assert one.view(0) == other.view(0)
    assert one.view(0)._repr_svg_() == other.view(0)._repr_svg_()


def test_a_seat_sees_only_its_own_pass_and_what_it_receives():
    state = hearts.deal(6, seed=1, dealer=5)
    passes = []
    for _seat in range(6):
        passes.append(next(iter(state.legal_moves())))
        state = state.play(passes[-1])
    named = {card for event in state.view(0).history for card in event.cards if card}
    assert named == {*passes[0].cards, *passes[5].cards}
    for seed in range(10):
        assert set(passes[0].cards) <= set(state.view(0).sample(random.Random(seed)).hands[1])


def test_a_sample_keeps_a_player_void():
    hands = ["2D 3D 4D", "2S 3S 4S", "5D 6D 7D", "8D 9D TD"]
    view = after(hearts.position(hands, rules="plain"), "2D 2S").view(0)
    held = {card for seed in range(40) for card in view.sample(random.Random(seed)).hands[1]}
    assert {card.suit for card in held} == set(Suit) - {Suit.DIAMONDS}
    assert Card.parse("2S") not in held


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda: hearts.deal(11), "6 to 10 players, not 11"),
        (lambda: hearts.deal(6, rules="plain"), "3 to 5 players"),
        (lambda: hearts.deal(6, rules="standrad"), "Use standard, classic, plain"),
        (lambda: hearts.deal(6, dealer=6), "dealer must be a whole number from 0 to 5"),
        (lambda: hearts.deal(6, deck="2C 3C"), "104 cards"),
        (lambda: hearts.Rules.named("standard", pack=1), "no option 'pack'"),
        (lambda: hearts.Rules(passing="no"), "True or False"),
        (lambda: hearts.Rules(heart_points="lots"), "heart_points must be a number"),
        (lambda: hearts.position(["2C"] * 3 + ["3C", "4C", "5C"]), "2♣ is there more than twice"),
        (lambda: hearts.position(["2C", *FIRST_TRICK[1:]]), "same number of cards"),
        (lambda: hearts.position("2C 3C"), "a list with an entry for each seat"),
        (lambda: hearts.position(FIRST_TRICK, kitty="QS"), "kitty only until"),
        (lambda: hearts.position(FIRST_TRICK, leader=1, first_trick=True), "lowest club"),
    ],
)
def test_an_impossible_start_says_what_is_wrong(start, words):
    with pytest.raises(ValueError, match=words):
        start()


def test_a_notebook_shows_a_refusal_as_the_line_and_the_reason():
    with pytest.raises(IllegalMove) as refusal:
        hearts.position(FIRST_TRICK).play("QS")
    place, reason = refusal.value._render_traceback_()
    assert place.endswith('hearts.position(FIRST_TRICK).play("QS")')
    assert reason == "IllegalMove (turn): You do not hold the Q♠."
