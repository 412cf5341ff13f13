"""This says what a round of Casino scores, and who wins the game."""

from collections.abc import Iterable, Sequence

from cardlab.cards import PACK, Card, Cards, Rank, Suit
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.values import BIG_CASINO, LITTLE_CASINO
from cardlab.game import ScoreLine
from cardlab.language import N_

ACES = tuple(card for card in PACK if card.rank is Rank.ACE)
SPADES = tuple(card for card in PACK if card.suit is Suit.SPADES)
JACK_OF_SPADES = Card(Rank.JACK, Suit.SPADES)
MOST_CARDS, MOST_SPADES = N_("Most cards"), N_("Most spades")
BIG, LITTLE, EACH_ACE = N_("10♦, Big Casino"), N_("2♠, Little Casino"), N_("Aces")
EACH_SPADE, JACK = N_("Spades"), N_("J♠, extra")
SWEEPS, LAST_CAPTURE = N_("Sweeps"), N_("Last capture")


def score_lines(
    taken: Sequence[Cards], sweeps: Sequence[int], last_capture: int | None, rules: Rules
) -> list[ScoreLine]:
    """Return each source of points that these rules have. A side pools its cards."""
    sides = range(rules.sides(len(taken)))
    piles = [sum(taken[side :: len(sides)], ()) for side in sides]

    def counts(cards: Iterable[Card]) -> list[int]:
        return [len(set(cards).intersection(pile)) for pile in piles]

    swept = [sum(sweeps[side :: len(sides)]) for side in sides]
    last = [1 if last_capture in range(side, len(taken), len(sides)) else 0 for side in sides]
    lines = [
        ScoreLine(MOST_CARDS, "most", rules.most_cards, counts(PACK)),
        ScoreLine(MOST_SPADES, "most", rules.most_spades, counts(SPADES)),
        *(
            ScoreLine(title, "each" if cards[1:] else "once", worth, counts(cards))
            for title, cards, worth in prizes(rules)
        ),
        ScoreLine(SWEEPS, "each", rules.sweep, swept),
        ScoreLine(LAST_CAPTURE, "once", rules.last_capture, last),
    ]
    return [line for line in lines if line.worth]


def prizes(rules: Rules) -> list[tuple[str, Cards, int]]:
    """Return the cards that score by themselves: a title, the cards, and what each is worth."""
    usual: list[tuple[str, Cards, int]] = [
        (BIG, (BIG_CASINO,), 2),
        (LITTLE, (LITTLE_CASINO,), 1),
        (EACH_ACE, ACES, 1),
    ]
    spades = [(EACH_SPADE, SPADES, 1), (JACK, (JACK_OF_SPADES,), 1)]
    return usual + spades if rules.each_spade else usual


def scoring_cards(rules: Rules) -> set[Card]:
    return {card for _title, cards, _worth in prizes(rules) for card in cards}


def prize_points(cards: Iterable[Card], rules: Rules) -> int:
    """Return what the cards score by themselves."""
    scoring = prizes(rules)
    return sum(worth for card in cards for _title, group, worth in scoring if card in group)


def round_points(lines: Iterable[ScoreLine]) -> tuple[int, ...]:
    return tuple(int(sum(side)) for side in zip(*(line.points for line in lines), strict=True))


def winners(totals: Sequence[float], rules: Rules | str = "standard") -> list[int]:
    """Return the winning sides once the game has ended, and none until then.

    >>> winners([20, 15]), winners([21, 15])
    ([], [0])
    """
    rules = Rules.of(rules)
    best = (min if rules.lowest_wins else max)(totals, default=0)
    leaders = [side for side, total in enumerate(totals) if total == best]
    if rules.target is None:
        return leaders
    return leaders if len(leaders) == 1 and max(totals) >= rules.target else []
