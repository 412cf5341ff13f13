"""These reasons speak for and against a pass or a discard."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from cardlab.cards import Card, Cards, Suit, without
from cardlab.coach.reason import AsPoints, Catalogue, Facts
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES, cost, costly
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View
from cardlab.hearts.reasons.outlook import is_high, is_over_queen, of_suit
from cardlab.language import N_


@dataclass(frozen=True)
class CardsGivenUp:
    """These cards are passed or discarded."""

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
        """Return whether another player could come to play a Q♠ that costs points."""
        passed = self.cards if self.is_pass else ()
        return self.queen_costs and QUEEN_OF_SPADES in self.view.cards_out() + passed

    @property
    def has_lone_queen(self) -> bool:
        """Return whether the hand has a Q♠ that costs points, and whose twin is out."""
        view = self.view
        return (
            self.queen_costs
            and QUEEN_OF_SPADES in view.hand
            and QUEEN_OF_SPADES in view.cards_out()
        )

    def is_top_spade(self, card: Card) -> bool:
        """Return whether it is a Q♠ that costs points, or could win one."""
        if card is QUEEN_OF_SPADES:
            return self.queen_costs
        return is_over_queen(card) and self.may_win_queen

    def cards_if(self, test: Callable[[Card], bool]) -> Facts:
        cards = tuple(filter(test, self.cards))
        return {"cards": cards} if cards else None


MERITS: Catalogue[CardsGivenUp] = Catalogue()
DRAWBACKS: Catalogue[CardsGivenUp, CardsGivenUp] = Catalogue()


@MERITS.kind("hearts-passing", N_("A Q♠ that you keep may cost you {cost}, so pass it on."))
def _pass_queen(choice: CardsGivenUp) -> Facts:
    holds = choice.is_pass and choice.queen_costs and QUEEN_OF_SPADES in choice.cards
    return {"cost": AsPoints(choice.view.rules.queen_points)} if holds else None


@MERITS.kind("tip-pass-spades", N_("If you kept the {cards}, you could win a Q♠."))
def _part_high_spades(choice: CardsGivenUp) -> Facts:
    return choice.cards_if(is_over_queen) if choice.may_win_queen else None


@MERITS.kind(
    "hearts-voids",
    N_("Without the {cards} you have no {suit} left, and a void lets you throw dangerous cards."),
)
def _part_with_suit(choice: CardsGivenUp) -> Facts:
    for suit in choice.emptied:
        return {"cards": of_suit(suit, choice.cards), "suit": suit}
    return None


@MERITS.kind("tip-dump-high", N_("High cards win tricks, so you are safer without the {cards}."))
def _part_high(choice: CardsGivenUp) -> Facts:
    told = {*choice.emptied[:1]}
    return choice.cards_if(
        lambda card: is_high(card) and card.suit not in told and not choice.is_top_spade(card)
    )


@MERITS.kind(
    "tip-pass-spades",
    N_("Keep your Q♠. While its twin is out, you can lead it or cancel the twin."),
)
def _keep_queen(choice: CardsGivenUp) -> Facts:
    return (
        {} if choice.is_pass and choice.has_lone_queen and QUEEN_OF_SPADES in choice.kept else None
    )


@MERITS.kind("tip-kitty", N_("You pay for your discards, and these cost nothing."))
def _discard_free(choice: CardsGivenUp) -> Facts:
    matters = not costly(choice.view.rules).isdisjoint(choice.kept)
    return {} if not choice.is_pass and not choice.cost and matters else None


@DRAWBACKS.kind(
    "tip-pass-spades",
    N_("You give up the {cards}, and low spades are your shelter when a Q♠ is played."),
)
def _parts_low_spades(choice: CardsGivenUp, better: CardsGivenUp) -> Facts:
    if not choice.may_win_queen or choice.cost > better.cost:
        return None
    return choice.cards_if(
        lambda card: (
            card.suit is Suit.SPADES and card < QUEEN_OF_SPADES and card not in better.cards
        )
    )


@DRAWBACKS.kind(
    "tip-pass-spades", N_("You pass your Q♠, though you could lead it or cancel its twin.")
)
def _passes_lone_queen(choice: CardsGivenUp, better: CardsGivenUp) -> Facts:
    holds = choice.is_pass and choice.has_lone_queen and QUEEN_OF_SPADES in choice.cards
    return {} if holds else None


@DRAWBACKS.kind("tip-kitty", N_("You pay for your discards, and these cost {cost}."))
def _discard_costs(choice: CardsGivenUp, better: CardsGivenUp) -> Facts:
    return {"cost": AsPoints(choice.cost)} if choice.cost > better.cost else None


def _kept_instead(
    choice: CardsGivenUp, better: CardsGivenUp, test: Callable[[Card], bool]
) -> Facts:
    return better.cards_if(lambda card: test(card) and card not in choice.cards)


@DRAWBACKS.kind("tip-pass-spades", N_("You keep the {cards}, and a high spade can win you a Q♠."))
def _keeps_top_spades(choice: CardsGivenUp, better: CardsGivenUp) -> Facts:
    return _kept_instead(choice, better, choice.is_top_spade)


@DRAWBACKS.kind("hearts-voids", N_("You keep the {cards}, and so miss a void in {suit}."))
def _keeps_suit(choice: CardsGivenUp, better: CardsGivenUp) -> Facts:
    for suit in better.emptied:
        if cards := of_suit(suit, choice.kept):
            return {"cards": cards, "suit": suit}
    return None


@DRAWBACKS.kind(
    "tip-dump-high",
    N_("You give up the {low} but keep the {cards}, and high cards win tricks."),
    is_general=True,
)
def _keeps_high(choice: CardsGivenUp, better: CardsGivenUp) -> Facts:
    own = [card for card in choice.cards if card not in better.cards]
    if (low := min(own, key=lambda card: card.rank, default=None)) is None or is_high(low):
        return None
    kept = _kept_instead(choice, better, is_high)
    return kept and {**kept, "low": low}
