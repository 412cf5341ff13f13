"""This is what a seat of Hearts can work out by counting, for the hints and the tracker."""

from collections.abc import Iterator

from cardlab.cards import Suit, labels
from cardlab.game import Names
from cardlab.hearts.engine.deductions import passed, voids
from cardlab.hearts.engine.view import View
from cardlab.language import N_, _, listed, say


def tracked_facts(view: View, names: Names) -> Iterator[tuple[str, str]]:
    if view.rules.packs == 2 and view.seat is not None and view.hand:
        name, out = names[view.seat], view.cards_out()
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
