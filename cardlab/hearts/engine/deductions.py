"""This is what the play so far shows of the hidden hands. The bots and the coach both use it."""

from collections.abc import Iterator

from cardlab.cards import PACK, Card, Cards, Suit, face_up
from cardlab.game import Event, View, seats_from
from cardlab.hearts.engine.events import KittyTaken, Played, Received
from cardlab.hearts.engine.scoring import PENALTY_CARDS

_OF_SUIT = {suit: frozenset(card for card in PACK if card.suit is suit) for suit in Suit}


def with_refused_suit(view: View) -> Iterator[tuple[Event, Suit | None]]:
    """Yield each event, together with the led suit if it is a failure to follow that suit."""
    led = None
    for event in view.history:
        if isinstance(event, Played) and event.is_lead:
            led = event.card.suit
        yield event, led if isinstance(event, Played) and event.card.suit is not led else None


def voids(view: View) -> list[set[Suit]]:
    """Return for each seat the suits that it has failed to follow, and so cannot hold."""
    found: list[set[Suit]] = [set() for _hand in view.hands]
    for event, refused in with_refused_suit(view):
        if isinstance(event, KittyTaken):
            found[event.seat].clear()
        elif isinstance(event, Played) and refused:
            found[event.seat].add(refused)
    return found


def passed(view: View) -> tuple[int, Cards] | None:
    """Return who got this seat's pass, and the cards of it that they have not played."""
    gifts = (each for each in view.history if isinstance(each, Received))
    if (gift := next((each for each in gifts if each.giver == view.seat), None)) is None:
        return None
    left = list(face_up(gift.cards))
    for event in view.history:
        if isinstance(event, Played) and event.seat == gift.seat and event.card in left:
            left.remove(event.card)
    return gift.seat, tuple(left)


def possible_cards(view: View, club_opens: bool) -> list[set[Card]]:
    """Return for each seat the cards that it may still hold."""
    possible = [set(PACK) for _hand in view.hands]
    for event, refused in with_refused_suit(view):
        if isinstance(event, KittyTaken):
            possible[event.seat] = set(PACK)
        elif isinstance(event, Played):
            seat, card = event.seat, event.card
            if club_opens and event.on_first_trick:
                rule_out_openers(possible, view.dealer, seat, card)
            club_opens = False  # only the first card played is the opening lead
            if refused:
                possible[seat] -= _OF_SUIT[refused]
                if event.on_first_trick and card in PENALTY_CARDS:
                    possible[seat] &= PENALTY_CARDS
            if event.breaks_hearts and event.is_lead and card.suit is Suit.HEARTS:
                possible[seat] &= _OF_SUIT[Suit.HEARTS]
    return possible


def rule_out_openers(possible: list[set[Card]], dealer: int, leader: int, club: Card) -> None:
    """Note that nobody holds a lower club than the opening lead, nor an earlier seat its twin."""
    if club.suit is Suit.CLUBS:
        seats = seats_from(dealer + 1, len(possible))
        for seat in seats:
            possible[seat] -= {card for card in _OF_SUIT[Suit.CLUBS] if card < club}
        for seat in seats[: seats.index(leader)]:
            possible[seat].discard(club)
