"""What a seat can work out by counting. Hints and the tracker both rest on it."""

from collections.abc import Iterable

from cardlab.cards import PACK, Card, Cards, Suit, in_order, without
from cardlab.game import View
from cardlab.hearts.engine.events import KittyTaken, Played, Received


def cards_out(view: View) -> Cards:
    """Each copy that the seat has not seen go, and does not hold."""
    return in_order(without(PACK * view.rules.pack_count, view.in_sight()))


def spades_in(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.suit is Suit.SPADES)


def voids(view: View) -> list[set[Suit]]:
    """For each seat of Hearts, the suits that it has failed to follow."""
    found: list[set[Suit]] = [set() for _hand in view.hands]
    led = None
    for event in view.history:
        if isinstance(event, KittyTaken):
            found[event.seat].clear()
        elif isinstance(event, Played):
            led = event.card.suit if event.is_lead else led
            if led and event.card.suit is not led:
                found[event.seat].add(led)
    return found


def passed(view: View) -> tuple[int, Cards] | None:
    """Who got this seat's pass in Hearts, and the cards of it that they have not played."""
    gifts = (each for each in view.history if isinstance(each, Received))
    if (gift := next((each for each in gifts if each.giver == view.seat), None)) is None:
        return None
    left = list(gift.cards)
    for event in view.history:
        if isinstance(event, Played) and event.seat == gift.seat and event.card in left:
            left.remove(event.card)
    return gift.seat, tuple(left)
