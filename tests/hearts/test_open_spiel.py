"""The `plain` game of four against OpenSpiel's Hearts, an independent engine, move by move."""

import random
from collections import Counter
from itertools import combinations

import pytest

from cardlab import IllegalMove, hearts
from tests.deals import COSTLY, deck_and_passes

ROUNDS = 500  # for each way of passing
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # in OpenSpiel's order
ACTION = {card: action for action, card in enumerate(CARDS)}


@pytest.fixture(scope="module")
def peer_game():
    reason = 'OpenSpiel is not installed: pip install -e ".[peer]"'
    return pytest.importorskip("pyspiel", reason=reason).load_game("hearts")


def hands_after_the_pass(rng):
    key = rng.choice(
        [
            lambda card: rng.random(),
            lambda card: rng.random(),
            lambda card: ACTION[card] + rng.gauss(0, 10),  # one seat has the high cards
            lambda card: "CDHS".index(card[1]) + rng.gauss(0, 0.6),  # long suits and voids
            lambda card: (card in COSTLY) + rng.gauss(0, 0.3),
            # The A♣ wins the first trick, and the lead, for a hand that has nothing else cheap.
            lambda card: (card in COSTLY) + 2 * (card == "AC") + rng.gauss(0, 0.1),
        ]
    )
    pack = sorted(CARDS, key=key)
    return rng.sample([pack[start : start + 13] for start in range(0, 52, 13)], 4)


def peer_cards(peer):
    return [CARDS[action] for action in peer.legal_actions()]


def situations(hand, played):
    """What is unusual about playing from this hand, after those cards."""
    is_lead, is_first = len(played) % 4 == 0, len(played) < 4
    if is_first and not is_lead and not any(card[1] == "C" for card in hand):
        if hand <= COSTLY:
            yield "only costly cards on the first trick"
        elif hand & COSTLY:
            yield "a void on the first trick"
    if is_lead and hand <= COSTLY and COSTLY.isdisjoint(played):
        if "QS" not in hand:
            yield "only hearts to lead"
        elif len(hand) > 1:
            yield "only hearts and the queen to lead"
    if is_lead and COSTLY.intersection(played) == {"QS"} and hand & COSTLY and hand - COSTLY:
        yield "hearts broken by the queen"


def compare_round(peer, round_number, offset, number):
    """Play one round on both engines, and give the situations that it reached."""
    rng = random.Random(f"{round_number} {number}")
    deck, passes = deck_and_passes(rng, hands_after_the_pass(rng), offset, dealer=3)
    state = hearts.deal(4, rules="plain", dealer=3, round_number=round_number, deck=" ".join(deck))
    for action in (offset, *map(ACTION.get, deck)):
        peer.apply_action(action)

    for cards in passes if offset else []:
        assert state.turn == peer.current_player()
        if number % 50 == 0:  # there are 286 passes each time
            listed = [sorted(str(move).split()[1:]) for move in state.legal_moves()]
            assert sorted(listed) == sorted(map(sorted, combinations(peer_cards(peer), 3)))
        state = state.play(f"pass {' '.join(cards)}")
        for card in cards:
            peer.apply_action(ACTION[card])

    reached, played = set(), []
    hands = [set(map(str, hand)) for hand in state.hands]
    while not peer.is_terminal():
        where = (number, deck, played)
        assert state.turn == peer.current_player(), where
        moves, hand = list(state.legal_moves()), hands[state.turn]
        legal = peer_cards(peer)
        assert sorted(map(str, moves)) == sorted(legal), where
        if number % 10 == 0 and hand.difference(legal):
            with pytest.raises(IllegalMove):
                state.play(rng.choice(sorted(hand.difference(legal))))
        reached.update(situations(hand, played))
        card = rng.choice(legal)
        state = state.play(card)
        peer.apply_action(ACTION[card])
        hand.remove(card)
        played.append(card)

    points = [26 - value for value in peer.returns()]
    if sum(points) == 3 * 26:  # OpenSpiel gives the shooter no choice
        reached.add("a moon")
        assert state.turn == points.index(0), where
        state = state.play("moon others")
    assert state.is_over and list(state.points) == points, where
    return reached


@pytest.mark.parametrize(
    ("round_number", "offset"),
    [(1, 1), (2, 3), (3, 2), (4, 0)],
    ids=["left", "right", "across", "no pass"],
)
def test_both_engines_give_the_same_turns_moves_and_points(peer_game, round_number, offset):
    rounds = Counter()
    for number in range(ROUNDS):
        rounds.update(compare_round(peer_game.new_initial_state(), round_number, offset, number))
    wanted = [
        "a moon",
        "a void on the first trick",
        "only costly cards on the first trick",
        "only hearts to lead",
        "only hearts and the queen to lead",
        "hearts broken by the queen",
    ]
    assert {kind: rounds[kind] for kind in wanted if rounds[kind] < 3} == {}
