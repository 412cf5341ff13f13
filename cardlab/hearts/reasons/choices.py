"""What can speak for and against a pass or a discard."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from cardlab.cards import Card, Cards, Suit, without
from cardlab.coach.counting import cards_out
from cardlab.coach.reason import Catalogue, Facts, Worth
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES, cost, costly
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View
from cardlab.hearts.reasons.outlook import is_high, is_over_queen, of_suit
from cardlab.language import N_


@dataclass(frozen=True)
class Parting:
    """Cards that are passed or discarded."""

    view: View
    cards: Cards

    @property
    def is_pass(self) -> bool:
        return self.view.phase is Phase.PASS

    @property
    def kept(self) -> Cards:
        return without(self.view.hand, self.cards)

    @property
    def cost(self) -> Fraction:
        return Fraction() if self.is_pass else cost(self.cards, self.view.rules)

    @property
    def emptied(self) -> list[Suit]:
        return [suit for suit in Suit if of_suit(suit, self.cards) and not of_suit(suit, self.kept)]

    @property
    def queen_costs(self) -> bool:
        return QUEEN_OF_SPADES in costly(self.view.rules)

    @property
    def may_win_queen(self) -> bool:
        """Whether another player could come to play a Q♠ that costs points."""
        passed = self.cards if self.is_pass else ()
        return self.queen_costs and QUEEN_OF_SPADES in cards_out(self.view) + passed

    def is_top_spade(self, card: Card) -> bool:
        """Whether it is a Q♠ that costs points, or could win one."""
        if card is QUEEN_OF_SPADES:
            return self.queen_costs
        return is_over_queen(card) and self.may_win_queen

    def those(self, test: Callable[[Card], bool]) -> Facts:
        cards = tuple(filter(test, self.cards))
        return {"cards": cards} if cards else None


Pair = tuple[Parting, Parting]  # a choice, and the better one

MERITS: Catalogue[Parting] = Catalogue()
DRAWBACKS: Catalogue[Pair] = Catalogue()


@MERITS.kind(
    "pass-queen", "hearts-passing", N_("A Q♠ that you keep may cost you {cost}, so pass it on.")
)
def _pass_queen(parting: Parting) -> Facts:
    holds = parting.is_pass and parting.queen_costs and QUEEN_OF_SPADES in parting.cards
    return {"cost": Worth(parting.view.rules.queen_points)} if holds else None


@MERITS.kind(
    "part-high-spades", "hearts-points", N_("If you kept the {cards}, you could win a Q♠.")
)
def _part_high_spades(parting: Parting) -> Facts:
    return parting.those(is_over_queen) if parting.may_win_queen else None


@MERITS.kind(
    "part-with-suit",
    "hearts-voids",
    N_("Without the {cards} you have no {suit} left, and a void lets you throw dangerous cards."),
)
def _part_with_suit(parting: Parting) -> Facts:
    for suit in parting.emptied:
        return {"cards": of_suit(suit, parting.cards), "suit": suit}
    return None


@MERITS.kind(
    "part-high", "tip-dump-high", N_("High cards win tricks, so you are safer without the {cards}.")
)
def _part_high(parting: Parting) -> Facts:
    told = {*parting.emptied[:1]}
    return parting.those(
        lambda card: is_high(card) and card.suit not in told and not parting.is_top_spade(card)
    )


@MERITS.kind(
    "discard-free", "hearts-the-kitty", N_("You pay for your discards, and these cost nothing.")
)
def _discard_free(parting: Parting) -> Facts:
    matters = not costly(parting.view.rules).isdisjoint(parting.kept)
    return {} if not parting.is_pass and not parting.cost and matters else None


@DRAWBACKS.kind(
    "discard-costs", "hearts-the-kitty", N_("You pay for your discards, and these cost {cost}.")
)
def _discard_costs(pair: Pair) -> Facts:
    return {"cost": Worth(pair[0].cost)} if pair[0].cost > pair[1].cost else None


def _kept_instead(pair: Pair, test: Callable[[Card], bool]) -> Facts:
    parting, better = pair
    return better.those(lambda card: test(card) and card not in parting.cards)


@DRAWBACKS.kind(
    "keeps-top-spades",
    "hearts-points",
    N_("You keep the {cards}, and a high spade can win you a Q♠."),
)
def _keeps_top_spades(pair: Pair) -> Facts:
    return _kept_instead(pair, pair[0].is_top_spade)


@DRAWBACKS.kind(
    "keeps-suit", "hearts-voids", N_("You keep the {cards}, and so miss a void in {suit}.")
)
def _keeps_suit(pair: Pair) -> Facts:
    parting, better = pair
    for suit in better.emptied:
        if cards := of_suit(suit, parting.kept):
            return {"cards": cards, "suit": suit}
    return None


@DRAWBACKS.kind(
    "keeps-high",
    "tip-dump-high",
    N_("You give up the {low} but keep the {cards}, and high cards win tricks."),
    is_general=True,
)
def _keeps_high(pair: Pair) -> Facts:
    parting, better = pair
    own = [card for card in parting.cards if card not in better.cards]
    if (low := min(own, key=lambda card: card.rank, default=None)) is None or is_high(low):
        return None
    kept = _kept_instead(pair, is_high)
    return kept and {**kept, "low": low}
