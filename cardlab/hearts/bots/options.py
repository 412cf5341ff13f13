"""This says which moves the expert at Hearts needs to try."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from cardlab.cards import Card, Cards, Suit, face_up
from cardlab.game import Move
from cardlab.hearts.bots.club import parting_order
from cardlab.hearts.engine.moves import PASS_SIZE
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES, penalties
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View

# The share of their suits' unseen cards that a hand's cards beat. An average hand has a half.
_STRONG_BEFORE_A_PASS, _STRONG = 0.47, 0.53


def stand_ins(view: View, also: Sequence[Move]) -> dict[Move, Move]:
    """Return the moves to judge, each with the one to try for it.

    Cards of a suit are alike if no card in play ranks with them or between them.
    """
    if view.phase is not Phase.PLAY:
        state = view.bare_state()
        likely = map(state.giving_up, _likely_to_give_up(parting_order(view), state.cards_due))
        return {move: move for move in (*likely, *also)}
    others = (card for seat, hand in enumerate(view.hands) if seat != view.turn for card in hand)
    dividers = {*view.unseen(), *face_up(others), *view.layer, QUEEN_OF_SPADES}
    tried: dict[Move, Move] = {}
    low = None
    for card in sorted(move for move in view.legal_moves() if isinstance(move, Card)):
        if not low or low.suit is not card.suit or any(low <= each <= card for each in dividers):
            low = card
        tried[card] = low
    return tried


def may_shoot(view: View) -> bool:
    """Return whether the moon is open to the player to move, and worth a thought."""
    won = [sum(penalties(pile)) for pile in view.piles]
    if sum(won) > won[view.mover]:
        return False
    unseen = view.unseen()
    strength = 0.0
    for card in view.hand:
        rivals = [each for each in unseen if each.suit is card.suit]
        strength += sum(each < card for each in rivals) / len(rivals) if rivals else 1
    needed = _STRONG_BEFORE_A_PASS if view.phase is Phase.PASS else _STRONG
    return strength >= needed * len(view.hand) or QUEEN_OF_SPADES in view.piles[view.mover]


def _likely_to_give_up(parting: Cards, due: int) -> Iterable[Cards]:
    """Yield what habit parts with, and variants: a card changed, the Q♠, a suit, the lowest."""
    kept = max(0, due - PASS_SIZE)
    for rest in combinations(parting[kept : due + 3], due - kept):
        yield parting[:kept] + rest
    yield tuple(sorted(parting, key=lambda card: card is not QUEEN_OF_SPADES))[:due]
    for suit in Suit:
        yield tuple(sorted(parting, key=lambda card: card.suit is not suit))[:due]
        yield tuple(sorted(parting, key=lambda card: card.suit is suit))[:due]
    yield tuple(sorted(parting, key=lambda card: card.rank))[:due]
    yield tuple(sorted(parting, key=_worth_for_a_moon))[:due]


def _worth_for_a_moon(card: Card) -> int:
    return card.rank - 4 if card.suit is Suit.HEARTS else card.rank
