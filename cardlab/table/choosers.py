"""From clicks to a move. What a choice allows is always asked of the engine."""

from copy import copy
from dataclasses import dataclass, field
from typing import Self

from cardlab.cards import Cards, in_order
from cardlab.draw.scene import Spot, Zone
from cardlab.game import IllegalMove, Move
from cardlab.language import N_, say


@dataclass(frozen=True)
class Offer:
    """What the cards chosen so far allow."""

    text: str = ""  # with a refusal: what to do about it
    moves: dict[str, Move] = field(default_factory=dict)  # by the label of their button
    refusal: IllegalMove | None = None
    is_on_the_way: bool = False  # whether more cards would lift the refusal
    caption: str = ""
    is_complete: bool = True  # False while choosing more is the likelier next step
    step: str = ""  # the label of a button that makes no move, but calls `take_step`


class Chooser:
    """It lets any number of cards be chosen from some zones."""

    guide = ""  # what to do, before anything is chosen
    one_of: Zone | None = None  # where a new choice replaces the last

    def __init__(self, *zones: Zone) -> None:
        self.zones = zones
        self.chosen: dict[str, Spot] = {}

    def click(self, spot: Spot) -> Move | None:
        """Note a click, and return a move if the click alone makes one."""
        if not self.chosen.pop(spot.key, None):
            if spot.zone == self.one_of:
                kept = (each for each in self.chosen.values() if each.zone != spot.zone)
                self.chosen = {each.key: each for each in kept}
            self.chosen[spot.key] = spot
        return None

    def take_step(self) -> None:
        """Answer a press on the button that the offer's `step` names."""

    def cards(self, zone: Zone) -> Cards:
        return sum((spot.cards for spot in self.chosen.values() if spot.zone == zone), ())

    def offer(self) -> Offer:
        cards = in_order(self.cards("hand") + self.cards("table"))
        return Offer(say(N_("You chose the {cards}."), cards=cards) if cards else "")

    def copy(self) -> Self:
        twin = copy(self)
        twin.chosen = {**self.chosen}
        return twin
