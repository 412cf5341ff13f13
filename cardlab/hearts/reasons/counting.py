"""This is what a seat of Hearts can work out by counting, for the hints and the tracker."""

from collections.abc import Iterator

from cardlab.cards import Cards, Suit, labels
from cardlab.coach.counting import cards_out
from cardlab.game import Names
from cardlab.hearts.engine.events import KittyTaken, Played, Received
from cardlab.hearts.engine.view import View
from cardlab.language import N_, _, listed, say


def voids(view: View) -> list[set[Suit]]:
    """Return for each seat the suits that it has failed to follow."""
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
    """Return who got this seat's pass, and the cards of it that they have not played."""
    gifts = (each for each in view.history if isinstance(each, Received))
    if (gift := next((each for each in gifts if each.giver == view.seat), None)) is None:
        return None
    left = list(gift.cards)
    for event in view.history:
        if isinstance(event, Played) and event.seat == gift.seat and event.card in left:
            left.remove(event.card)
    return gift.seat, tuple(left)


def tracked_facts(view: View, names: Names) -> Iterator[tuple[str, str]]:
    if view.rules.packs == 2 and view.seat is not None and view.hand:
        name, out = names[view.seat], cards_out(view)
        title = say(N_("{name}'s cards whose twin is still out"), name=name)
        if name == _("You"):
            title = _("Your cards whose twin is still out")
        alive = [card for card in view.hand if card in out]
        yield title, labels(alive) or _("none")
    shown = voids(view)
    void = (
        f"{names[seat]} ({listed(suit for suit in Suit if suit in suits)})"
        for seat, suits in enumerate(shown)
        if suits and seat != view.seat
    )
    yield _("Void"), "; ".join(void) or _("nobody so far")
    if (gift := passed(view)) and gift[1]:
        yield say(N_("Passed to {name}, not yet played"), name=names[gift[0]]), labels(gift[1])
