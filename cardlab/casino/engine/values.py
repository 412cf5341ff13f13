"""Most cards have one value, a high ace has two, and a face card may have none."""

from cardlab.cards import Card, Rank, Suit
from cardlab.casino.engine.rules import Rules

BIG_CASINO = Card(Rank.TEN, Suit.DIAMONDS)
LITTLE_CASINO = Card(Rank.TWO, Suit.SPADES)
FIVE_OF_SPADES = Card(Rank.FIVE, Suit.SPADES)


def table_values(rank: Rank, rules: Rules) -> tuple[int, ...]:
    """Return what a card counts on the table or in a build."""
    number = int(rank)  # an ace's is 14
    if number == 14:
        return (1, 14) if rules.high_aces else (1,)
    return (number,) if number <= 10 or rules.face_values else ()


def capture_values(card: Card, rules: Rules) -> tuple[int, ...]:
    """Return what a card captures when it is played from the hand."""
    if rules.hand_values:
        if card.rank is Rank.ACE and not rules.high_aces:
            return (14,)
        if card in (LITTLE_CASINO, BIG_CASINO):
            return (15,) if card is LITTLE_CASINO else (16,)
    return table_values(card.rank, rules)


def highest_value(rules: Rules) -> int:
    """Return the most that any card captures, and so the highest build."""
    return 16 if rules.hand_values else 14 if rules.high_aces else 13 if rules.face_values else 10


def build_values(rules: Rules) -> range:
    return range(1, highest_value(rules) + 1) if rules.building else range(0)
