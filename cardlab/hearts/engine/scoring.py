"""This says what cards cost, and who wins the game."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from cardlab.cards import PACK, Card, Cards, Rank, Suit
from cardlab.game import ScoreLine
from cardlab.hearts.engine.rules import Rules
from cardlab.language import N_

QUEEN_OF_SPADES = Card(Rank.QUEEN, Suit.SPADES)
HEARTS = frozenset(card for card in PACK if card.suit is Suit.HEARTS)
PENALTY_CARDS = HEARTS | {QUEEN_OF_SPADES}

_fraction = lru_cache(maxsize=256)(Fraction)  # the same few scores come up again and again


def penalties(cards: Iterable[Card]) -> tuple[int, int]:
    """Return the number of hearts, and the number of Q♠."""
    hearts = queens = 0
    for card in cards:
        if card in HEARTS:
            hearts += 1
        elif card is QUEEN_OF_SPADES:
            queens += 1
    return hearts, queens


def cost(cards: Iterable[Card], rules: Rules) -> Fraction:
    hearts, queens = penalties(cards)
    # Over one denominator, as each step of arithmetic on fractions costs as much as a whole move.
    a, b = rules.heart_points.as_integer_ratio()
    c, d = rules.queen_points.as_integer_ratio()
    return _fraction(hearts * a * d + queens * c * b, b * d)


@lru_cache(maxsize=64)  # a hint asks for each card of each choice
def costly(rules: Rules) -> frozenset[Card]:
    """Return the cards that cost points. House rules can make the hearts free, or the Q♠."""
    return frozenset(card for card in PENALTY_CARDS if cost([card], rules))


def moon_shooter(taken: Sequence[Cards], rules: Rules) -> int | None:
    """Return the seat that won every heart and every Q♠, if one did."""
    for seat, pile in enumerate(taken):
        if not PENALTY_CARDS.isdisjoint(pile):
            return seat if sum(penalties(pile)) == len(PENALTY_CARDS) * rules.packs else None
    return None


def round_points(taken: Sequence[Cards], rules: Rules, on_others: bool) -> tuple[Fraction, ...]:
    shooter = moon_shooter(taken, rules)
    if shooter is None:
        return tuple([cost(pile, rules) for pile in taken])
    return tuple(map(Fraction, _moon_line(shooter, len(taken), rules, on_others).points))


def score_lines(taken: Sequence[Cards], rules: Rules, on_others: bool) -> list[ScoreLine]:
    """Return the parts of `round_points`."""
    shooter = moon_shooter(taken, rules)
    if shooter is None:
        hearts, queens = zip(*map(penalties, taken), strict=True)
        return [
            ScoreLine(N_("Hearts"), "each", rules.heart_points, hearts),
            ScoreLine(N_("Q♠"), "each", rules.queen_points, queens),
        ]
    return [_moon_line(shooter, len(taken), rules, on_others)]


def _moon_line(shooter: int, players: int, rules: Rules, on_others: bool) -> ScoreLine:
    paid = [1 if (seat == shooter) != on_others else 0 for seat in range(players)]
    worth = rules.moon_points if on_others else -rules.moon_points
    return ScoreLine(N_("Moon"), "once", worth, paid)


def winners(totals: Sequence[Fraction | float], rules: Rules | str = "standard") -> list[int]:
    """Return the seats with the lowest total once the game has ended, and none until then.

    >>> winners([40, 99, 12], "plain"), winners([40, 100, 12], "plain")
    ([], [2])
    """
    target = Rules.of(rules).target
    if target is not None and all(total < target for total in totals):
        return []
    return [seat for seat, total in enumerate(totals) if total == min(totals)]
