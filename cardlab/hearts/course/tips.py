"""This says which card each tip of Hearts advises, from what the player to move can see.

The guided round points these cards out, and the puzzles look for positions in which they pay.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from cardlab.cards import Card, Cards, Rank, Suit, without
from cardlab.hearts.engine.scoring import PENALTY_CARDS, QUEEN_OF_SPADES
from cardlab.hearts.engine.state import State
from cardlab.hearts.engine.tricks import best_card, contenders

Tip: TypeAlias = Callable[[State], Card | None]  # None where it does not apply

TOP_SPADES = Card(Rank.KING, Suit.SPADES), Card(Rank.ACE, Suit.SPADES)
_FEW_LOW_SPADES = 2


def by_rank(cards: Iterable[Card]) -> list[Card]:
    """Return the cards from the lowest to the highest."""
    return sorted(cards, key=lambda card: (card.rank, card))


def choices(state: State) -> list[Card]:
    """Return the different cards that may be played, from the lowest to the highest."""
    return by_rank({*state.limit_on(state.hands[state.mover])[0]})


def is_out(state: State, card: Card) -> bool:
    """Tell whether the player to move has yet to see a copy of this card."""
    hidden = [hand for seat, hand in enumerate(state.hands) if seat != state.mover]
    hidden += [state.kitty, () if state.kitty_winner == state.mover else state.buried]
    return any(card in pile for pile in hidden)


def players_after(state: State) -> int:
    return len(state.hands) - len(state.layer) - 1


def follows_suit(state: State) -> bool:
    return bool(state.layer) and choices(state)[0].suit is state.layer[0].suit


def cannot_win(state: State, card: Card) -> bool:
    """Tell whether a card of the led suit loses this layer, whatever the later players hold."""
    above = [each for each in contenders(state.layer) if each.rank > card.rank]
    has_shelter = len(above) > players_after(state) or not all(is_out(state, c) for c in above)
    return has_shelter or card in state.layer


def low_spades(hand: Cards) -> list[Card]:
    return [card for card in hand if card.suit is Suit.SPADES and card.rank < Rank.QUEEN]


def spades_to_pass(hand: Cards) -> list[Card]:
    """Return the spades above the queen, if too few low ones shelter them."""
    is_exposed = len(low_spades(hand)) <= _FEW_LOW_SPADES
    return [card for card in hand if card in TOP_SPADES and is_exposed]


def passing_order(hand: Cards) -> list[Card]:
    """Return the hand with the first to pass in front: exposed spades, then a second Q♠."""
    first = spades_to_pass(hand) + [QUEEN_OF_SPADES] * (hand.count(QUEEN_OF_SPADES) - 1)
    rest = by_rank(without(hand, first))[::-1]
    return first + sorted(rest, key=lambda card: card.suit is Suit.SPADES)


def _worst(cards: list[Card]) -> Card:
    return QUEEN_OF_SPADES if QUEEN_OF_SPADES in cards else cards[-1]


def _throws(state: State) -> bool:
    return bool(state.layer) and not follows_suit(state)


def lowest_over_a_queen(state: State) -> Card | None:
    return choices(state)[0] if QUEEN_OF_SPADES in state.dead and not _throws(state) else None


def high_on_the_first_trick(state: State) -> Card | None:
    is_free = state.first_trick and not state.dead and PENALTY_CARDS.isdisjoint(state.layer)
    return choices(state)[-1] if is_free and follows_suit(state) else None


def queen_to_lead(state: State) -> Card | None:
    may_lead = not state.trick and QUEEN_OF_SPADES in choices(state)
    return QUEEN_OF_SPADES if may_lead and is_out(state, QUEEN_OF_SPADES) else None


def winner_of_a_free_trick(state: State) -> Card | None:
    if players_after(state) or not follows_suit(state) or not is_out(state, QUEEN_OF_SPADES):
        return None
    card = choices(state)[-1]
    costly = {QUEEN_OF_SPADES} if card in TOP_SPADES else PENALTY_CARDS
    wins = best_card((*state.layer, card)) is card
    return card if wins and costly.isdisjoint((*state.trick, card)) else None


def high_twin(state: State) -> Card | None:
    if not follows_suit(state):
        return None
    cards = choices(state)
    card = _worst([each for each in cards if cannot_win(state, each)] or cards)
    is_high = card is QUEEN_OF_SPADES or (card is not cards[0] and card.rank >= Rank.TEN)
    return card if is_high and card in state.layer else None


def card_to_duck_with(state: State) -> Card | None:
    """Return the highest card under safe shelter, or else the lowest, if twins decide that."""
    if not (follows_suit(state) and players_after(state) and (crown := best_card(state.layer))):
        return None
    cards = choices(state)
    under = [card for card in cards if card.rank < crown.rank]
    if len(under) < 2 or any(card in state.layer for card in cards):
        return None
    return _worst([card for card in under if cannot_win(state, card)] or under[:1])


def throw_for_a_void(state: State) -> Card | None:
    hand = state.hands[state.mover]
    has_high_spade = any(card in hand for card in (QUEEN_OF_SPADES, *TOP_SPADES))
    if not _throws(state) or has_high_spade or not is_out(state, QUEEN_OF_SPADES):
        return None
    suits = [card.suit for card in hand]
    single = [suit for suit in (Suit.CLUBS, Suit.DIAMONDS) if suits.count(suit) == 1]
    return next((card for card in reversed(choices(state)) if card.suit in single), None)


def dangerous_throw(state: State) -> Card | None:
    if not _throws(state) or throw_for_a_void(state):
        return None
    cards = choices(state)
    if QUEEN_OF_SPADES not in cards and is_out(state, QUEEN_OF_SPADES):
        cards = [card for card in cards if card in TOP_SPADES] or cards
    return _worst(cards)


# Where two apply, the earlier one counts.
TIPS_FOR_A_CARD: dict[str, Tip] = {
    "tip-dead-trick": lowest_over_a_queen,
    "tip-kitty": high_on_the_first_trick,
    "tip-lead-the-queen": queen_to_lead,
    "tip-free-trick": winner_of_a_free_trick,
    "tip-cancel-high": high_twin,
    "tip-count-twins": card_to_duck_with,
    "tip-make-a-void": throw_for_a_void,
    "tip-dump-high": dangerous_throw,
}


def tip_for(state: State) -> tuple[str, Card] | None:
    """Return the id of the tip that decides among several playable cards, and its card."""
    found = ((name, card) for name, tip in TIPS_FOR_A_CARD.items() if (card := tip(state)))
    return next(found, None) if len(choices(state)) > 1 else None
