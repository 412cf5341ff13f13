"""These are the random bot and the beginner at Hearts."""

import random
from functools import partial

from cardlab.cards import Card, Rank, Suit, face_up, shuffled
from cardlab.hearts.engine.moves import Moon, Move
from cardlab.hearts.engine.scoring import PENALTY_CARDS, QUEEN_OF_SPADES
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import best_card
from cardlab.hearts.engine.view import View

_SURE_WIN = 22  # worse than any lead that may lose, but for the Q♠


def at_random(view: View, rng: random.Random) -> Move:
    state = view.sample(rng)
    if due := state.cards_due:
        return state.giving_up(shuffled(state.hands[state.mover], rng)[:due])
    return shuffled(state.legal_moves(), rng)[0]


def beginner(view: View, rng: random.Random) -> Move:
    """Stay under the winning card, and get rid of dangerous ones."""
    state = view.sample(rng)
    if state.phase is Phase.MOON:
        return Moon(on_others=False)
    if due := state.cards_due:
        order = _danger if state.phase is Phase.PASS else _worth_discarding
        hand = sorted(shuffled(state.hands[state.mover], rng), key=order)
        return state.giving_up(hand[-due:])
    cards = [move for move in shuffled(state.legal_moves(), rng) if isinstance(move, Card)]
    if state.layer:
        return max(cards, key=partial(_liking, state))
    return min(cards, key=partial(_risk_of_lead, _held_by_others(view)))


def _held_by_others(view: View) -> set[Card]:
    """Return the cards that another hand may hold, for all that play has shown."""
    others = [card for seat, hand in enumerate(view.hands) if seat != view.turn for card in hand]
    unseen = view.unseen()
    slots = view.slots(unseen)[: others.count(None)]
    return {card for card in unseen if any(card in slot for slot in slots)} | {*face_up(others)}


def _risk_of_lead(theirs: set[Card], card: Card) -> int:
    """However low it is, a card that nobody can beat or cancel wins the trick."""
    may_lose = any(other.suit is card.suit and other >= card for other in theirs)
    return _danger(card) + (0 if may_lose else _SURE_WIN)


def _worth_discarding(card: Card) -> int:
    """Discards are paid for, so a card that costs is kept for someone else's trick."""
    return -_danger(card) if card in PENALTY_CARDS else _danger(card)


def _liking(state: State, card: Card) -> int:
    layer = (*state.layer, card)
    if best_card(layer) is not card:
        return 100 + _danger(card)
    is_free = len(layer) == len(state.hands) and PENALTY_CARDS.isdisjoint((*state.trick, card))
    return _danger(card) if is_free else -_danger(card)


def _danger(card: Card) -> int:
    if card is QUEEN_OF_SPADES:
        return 40
    if card.suit is Suit.SPADES and card.rank > Rank.QUEEN:
        return card.rank + 10
    return card.rank + 2 if card in PENALTY_CARDS else card.rank
