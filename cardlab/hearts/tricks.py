"""Which cards may be played to a trick, and which card wins it."""

from dataclasses import dataclass

from cardlab.cards import Card, Cards, Suit
from cardlab.game import IllegalMove, seats_from
from cardlab.hearts.scoring import PENALTY_CARDS
from cardlab.language import N_

Layer = Cards  # one card from each player, in the order played


def contenders(layer: Layer) -> list[Card]:
    """The cards that can win: those of the led suit whose twin was not played."""
    return [card for card in layer if card.suit is layer[0].suit and layer.count(card) == 1]


def best_card(layer: Layer) -> Card | None:
    return max(contenders(layer), key=lambda card: card.rank, default=None)


def lowest_club(cards: Cards) -> Card | None:
    return min((card for card in cards if card.suit is Suit.CLUBS), default=None)


def opening_leader(hands: tuple[Cards, ...], first: int) -> int:
    """The nearest holder of the lowest club, counting from seat `first`."""
    club = lowest_club(sum(hands, ()))
    return next((seat for seat in seats_from(first, len(hands)) if club in hands[seat]), first)


@dataclass(frozen=True)
class Limit:
    """The cards of a hand that may be played, and the rule that bars the others."""

    cards: Cards
    rule: str = ""

    def refusal(self, card: Card, layer: Layer) -> IllegalMove:
        cards = tuple(dict.fromkeys(self.cards))
        key = "follow-with-one" if (self.rule, len(cards)) == ("follow-suit", 1) else self.rule
        led = (layer or cards)[0].suit
        return IllegalMove(self.rule, _REASONS[key], card=card, cards=cards, suit=led)


_REASONS = {
    "opening-lead": N_("The round opens with the lowest club: lead the {cards}, not the {card}."),
    "follow-with-one": N_(
        "You cannot play the {card}. The led suit is {suit} and you hold the {cards}, "
        "so you must play it."
    ),
    "follow-suit": N_(
        "You cannot play the {card}. The led suit is {suit} and you hold the {cards}, "
        "so you must play one of them."
    ),
    "first-trick": N_(
        "The {card} costs points, so you may not throw it on the first trick "
        "while you hold a card that costs none."
    ),
    "leading-hearts": N_(
        "You cannot lead the {card} yet. No heart and no Q♠ has been played, "
        "and you still hold another suit."
    ),
}


def limit_on_lead(hand: Cards, *, club_opens: bool, hearts_broken: bool) -> Limit:
    if club_opens and (club := lowest_club(hand)):
        return Limit((club,), "opening-lead")
    if hearts_broken:
        return Limit(hand)
    others = tuple(card for card in hand if card.suit is not Suit.HEARTS)
    return Limit(others or hand, "leading-hearts")


def limit_on_follow(hand: Cards, led: Suit, *, first_trick: bool) -> Limit:
    if following := tuple(card for card in hand if card.suit is led):
        return Limit(following, "follow-suit")
    if first_trick:
        harmless = tuple(card for card in hand if card not in PENALTY_CARDS)
        return Limit(harmless or hand, "first-trick")
    return Limit(hand)
