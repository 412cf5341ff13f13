"""This says which cards may be played to a trick, and which card wins it."""

from collections.abc import Sequence

from cardlab.cards import Card, Cards, Suit
from cardlab.game import IllegalMove, seats_from
from cardlab.hearts.engine.scoring import HEARTS, PENALTY_CARDS
from cardlab.language import N_

Layer = Cards  # one card from each player, in the order played
Limit = tuple[Sequence[Card], str]  # the cards that may be played, and the rule that bars the rest


def contenders(layer: Layer) -> list[Card]:
    """Return the cards that can win: those of the led suit whose twin was not played."""
    led = layer[0].suit
    return [card for card in layer if card.suit is led and layer.count(card) == 1]


def best_card(layer: Layer) -> Card | None:
    """Return the highest contender. Only a card that would beat the best is asked for its twin."""
    led, best = layer[0].suit, None
    for card in layer:
        if card.suit is led and (best is None or card.rank > best.rank) and layer.count(card) == 1:
            best = card
    return best


def lowest_club(cards: Cards) -> Card | None:
    return min((card for card in cards if card.suit is Suit.CLUBS), default=None)


def opening_leader(hands: tuple[Cards, ...], first: int) -> int:
    """Return the nearest holder of the lowest club, counting from seat `first`."""
    club = lowest_club(sum(hands, ()))
    return next((seat for seat in seats_from(first, len(hands)) if club in hands[seat]), first)


def refusal(card: Card, limit: Limit, layer: Layer) -> IllegalMove:
    allowed, rule = limit
    cards = tuple(dict.fromkeys(allowed))
    key = "follow-with-one" if (rule, len(cards)) == ("follow-suit", 1) else rule
    return IllegalMove(rule, _REASONS[key], card=card, cards=cards, suit=(layer or cards)[0].suit)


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


def limit_on_lead(hand: Cards, club_opens: bool, hearts_broken: bool) -> Limit:
    if club_opens and (club := lowest_club(hand)):
        return [club], "opening-lead"
    if hearts_broken:
        return hand, ""
    return [card for card in hand if card not in HEARTS] or hand, "leading-hearts"


def limit_on_follow(hand: Cards, led: Suit, first_trick: bool) -> Limit:
    following = []
    for card in hand:  # before Python 3.12, a comprehension takes half as long again
        if card.suit is led:
            following.append(card)
    if following:
        return following, "follow-suit"
    if first_trick:
        return [card for card in hand if card not in PENALTY_CARDS] or hand, "first-trick"
    return hand, ""
