"""Loose cards and builds lie on the table."""

from dataclasses import dataclass

from cardlab.cards import Cards, in_order, missing
from cardlab.casino.engine.grouping import Groups
from cardlab.game import IllegalMove
from cardlab.language import N_, _

_PLURALS = (
    *(N_("aces"), N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens")),
    *(N_("eights"), N_("nines"), N_("tens"), N_("elevens"), N_("twelves"), N_("thirteens")),
    *(N_("fourteens"), N_("fifteens"), N_("sixteens")),
)


@dataclass(frozen=True)
class Build:
    """A build is groups of cards that each make `value`, and can only be captured whole."""

    groups: Groups
    value: int
    owner: int

    @property
    def cards(self) -> Cards:
        return sum(self.groups, ())

    @property
    def is_multiple(self) -> bool:
        return len(self.groups) > 1

    @property
    def label(self) -> str:
        """Return what the builder announces: "8" for one group, "eights" for several."""
        return _(_PLURALS[self.value - 1]) if self.is_multiple else str(self.value)


@dataclass(frozen=True)
class Spread:
    """A spread is the table, or a part of it."""

    loose: Cards = ()
    builds: tuple[Build, ...] = ()

    @property
    def cards(self) -> Cards:
        return in_order(self.loose + sum((build.cards for build in self.builds), ()))

    def named_by(self, cards: Cards) -> "Spread":
        """Return the part that `cards` name. Any one card of a build names all of it."""
        if absent := missing(cards, self.cards):
            if set(absent) <= set(self.cards):
                raise IllegalMove("turn", N_("You named the {cards} twice."), cards=absent)
            raise IllegalMove("turn", N_("The table does not have the {cards}."), cards=absent)
        return Spread(
            tuple(card for card in self.loose if card in cards),
            tuple(build for build in self.builds if set(build.cards) & set(cards)),
        )

    def without(self, part: "Spread") -> "Spread":
        return Spread(
            tuple(card for card in self.loose if card not in part.loose),
            tuple(build for build in self.builds if build not in part.builds),
        )

    def __bool__(self) -> bool:
        return bool(self.loose or self.builds)
