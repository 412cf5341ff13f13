"""What cards cost, and who wins the game."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from cardlab.cards import PACK, Card, Cards, Rank, Suit
from cardlab.hearts.rules import Rules

QUEEN_OF_SPADES = Card(Rank.QUEEN, Suit.SPADES)
PENALTY_CARDS = frozenset(card for card in PACK if card.suit is Suit.HEARTS) | {QUEEN_OF_SPADES}


def cost(cards: Iterable[Card], rules: Rules) -> Fraction:
    penalties = [card for card in cards if card in PENALTY_CARDS]
    queens = penalties.count(QUEEN_OF_SPADES)
    return queens * rules.queen_points + (len(penalties) - queens) * rules.heart_points


def moon_shooter(taken: Sequence[Cards], rules: Rules) -> int | None:
    """The seat that won every heart and every Q♠, if one did."""
    for seat, pile in enumerate(taken):
        if sum(card in PENALTY_CARDS for card in pile) == len(PENALTY_CARDS) * rules.packs:
            return seat
    return None


def round_points(taken: Sequence[Cards], rules: Rules, on_others: bool) -> tuple[Fraction, ...]:
    shooter = moon_shooter(taken, rules)
    if shooter is None:
        return tuple(cost(pile, rules) for pile in taken)
    own, others = (0, rules.moon_points) if on_others else (-rules.moon_points, 0)
    return tuple(Fraction(own if seat == shooter else others) for seat in range(len(taken)))


def winners(totals: Sequence[Fraction | float], rules: Rules | str = "standard") -> list[int]:
    """The seats with the lowest total once the game has ended, and none until then."""
    target = Rules._of(rules).target
    if target is not None and all(total < target for total in totals):
        return []
    return [seat for seat, total in enumerate(totals) if total == min(totals)]
