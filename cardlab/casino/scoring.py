"""What a round of Casino scores, and who wins the game."""

from collections.abc import Sequence

from cardlab.cards import Card, Cards, Rank, Suit
from cardlab.casino.rules import Rules
from cardlab.casino.values import BIG_CASINO, LITTLE_CASINO


def card_points(card: Card, rules: Rules) -> int:
    points = 2 if card is BIG_CASINO else int(card is LITTLE_CASINO or card.rank is Rank.ACE)
    if rules.each_spade and card.suit is Suit.SPADES:
        points += 2 if card.rank is Rank.JACK else 1
    return points


def round_points(
    taken: Sequence[Cards], sweeps: Sequence[int], last_capture: int | None, rules: Rules
) -> tuple[int, ...]:
    sides = 2 if rules.partners else len(taken)
    piles = [sum(taken[side::sides], ()) for side in range(sides)]
    most_cards = _alone_on_top([len(pile) for pile in piles])
    most_spades = _alone_on_top([sum(card.suit is Suit.SPADES for card in pile) for pile in piles])
    return tuple(
        sum(card_points(card, rules) for card in pile)
        + rules.most_cards * (side == most_cards)
        + rules.most_spades * (side == most_spades)
        + rules.sweep * sum(sweeps[side::sides])
        + rules.last_capture * (last_capture is not None and last_capture % sides == side)
        for side, pile in enumerate(piles)
    )


def winners(totals: Sequence[float], rules: Rules | str = "standard") -> list[int]:
    """The winning sides once the game has ended, and none until then."""
    rules = Rules._of(rules)
    best = (min if rules.lowest_wins else max)(totals, default=0)
    leaders = [side for side, total in enumerate(totals) if total == best]
    if rules.target is None:
        return leaders
    return leaders if len(leaders) == 1 and max(totals) >= rules.target else []


def _alone_on_top(counts: Sequence[int]) -> int | None:
    return counts.index(max(counts)) if counts.count(max(counts)) == 1 else None
