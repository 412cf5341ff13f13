"""This is what a seat can count in any game. Hints and the tracker both rest on it."""

from cardlab.cards import Cards, in_order, without
from cardlab.game import View


def cards_out(view: View) -> Cards:
    """Return each copy that the seat has not seen go, and does not hold."""
    return in_order(without(view.rules.pack, view.in_sight()))
