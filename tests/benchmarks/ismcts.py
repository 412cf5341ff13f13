"""OpenSpiel's information-set Monte Carlo tree search, as a bot for `plain` Hearts of four."""

import random

import pyspiel

from cardlab import Card
from cardlab.hearts.engine import events
from cardlab.hearts.engine.state import Phase

CARDS = [Card.parse(rank + suit) for rank in "23456789TJQKA" for suit in "CDHS"]
ACTION = {card: action for action, card in enumerate(CARDS)}
GAME = pyspiel.load_game("hearts")
EXPLORATION = 10


class Ismcts:
    def __init__(self, simulations=1000):
        self.simulations = simulations

    def choose(self, view):
        if view.phase is Phase.MOON:
            return "moon others"
        rng = random.Random(f"{view.hand} {view.taken} {view.trick}")
        seed = rng.getrandbits(30)
        bot = pyspiel.ISMCTSBot(
            seed,
            pyspiel.RandomRolloutEvaluator(1, seed),
            EXPLORATION,
            self.simulations,
            -1,  # a new deal for each simulation
            pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
            False,
            False,
        )
        peer, seats = peer_state(view, rng)
        assert seats[peer.current_player()] == view.turn
        if view.phase is Phase.PLAY:
            return CARDS[bot.step(peer)]
        cards = []
        for _card in range(3):
            peer.apply_action(action := bot.step(peer))
            cards.append(str(CARDS[action]))
        return f"pass {' '.join(cards)}"


def peer_state(view, rng):
    """A history that looks the same from this seat. The search deals the hidden cards anew."""
    # The peer crashes if it is asked to pass after the player who passes to it, so it goes first.
    seats = [(view.turn + player) % 4 for player in range(4)]
    deal = view.sample(rng)
    played = [event for event in view.history if isinstance(event, events.Played)]
    hands = [[*deal.hands[seat], *(e.card for e in played if e.seat == seat)] for seat in seats]
    passes = []
    if view.phase is Phase.PLAY and view.pass_offset:
        known = {e.seat: e.cards for e in view.history if isinstance(e, events.Received)}
        got = [
            known.get(seat) or rng.sample(hand, 3) for seat, hand in zip(seats, hands, strict=True)
        ]
        passes = got[view.pass_offset :] + got[: view.pass_offset]
        hands = [
            [*(card for card in hand if card not in received), *passed]
            for hand, received, passed in zip(hands, got, passes, strict=True)
        ]
    peer = GAME.new_initial_state()
    peer.apply_action(view.pass_offset)
    for cards in (*zip(*hands, strict=True), *passes, (event.card for event in played)):
        for card in cards:
            peer.apply_action(ACTION[card])
    return peer, seats
