"""This is what can happen in Casino, and how each is told."""

from dataclasses import dataclass

from cardlab.cards import Card, Cards, Rank
from cardlab.casino.engine.table import Build, Spread
from cardlab.game import Event, Names
from cardlab.language import N_, _, say


@dataclass(frozen=True)
class Trailed(Event):
    seat: int
    card: Card

    def tell(self, names: Names) -> str:
        text = N_("{name} trailed the {card} to the table.")
        return say(text, name=names[self.seat], card=self.card)


@dataclass(frozen=True)
class Captured(Event):
    seat: int
    card: Card
    prize: Spread
    value: int | None  # None if the card did not take by value
    is_steal: bool  # of an opponent's build

    def tell(self, names: Names) -> str:
        steal = N_("{name} stole a build: the {card} captured the {cards}.")
        plain = N_("{name} captured the {cards} with the {card}.")
        if self.value and self.value > Rank.TEN:  # no card shows such a number
            plain = N_("{name} captured the {cards} with the {card}, which counted {value}.")
        facts = {"card": self.card, "cards": self.prize.cards, "value": self.value}
        return say(steal if self.is_steal else plain, name=names[self.seat], **facts)


@dataclass(frozen=True)
class Built(Event):
    seat: int
    card: Card
    parts: Spread
    build: Build

    @property
    def is_raise(self) -> bool:
        return any(part.value != self.build.value for part in self.parts.builds)

    def tell(self, names: Names) -> str:
        if self.is_raise:
            text = N_("{name} raised a build to {build} with the {card}.")
        elif self.parts.builds and self.parts.loose:
            text = N_("{name} added the {card} and the {cards} to a build, making {build}.")
        elif self.parts.builds:
            text = N_("{name} added the {card} to a build, making {build}.")
        else:
            text = N_("{name} built {build} by putting the {card} on the {cards}.")
        facts = {"card": self.card, "cards": self.parts.loose, "build": self.build}
        return say(text, name=names[self.seat], **facts)


@dataclass(frozen=True)
class Swept(Event):
    seat: int
    card: Card

    def tell(self, names: Names) -> str:
        return _("That emptied the table: a sweep!")


@dataclass(frozen=True)
class Dealt(Event):
    ends_stage = True
    is_deal = True

    is_last: bool

    def tell(self, names: Names) -> str:
        if self.is_last:
            return _("New cards were dealt, and the dealer called “last”.")
        return _("New cards were dealt.")


class DealtIfAny(Dealt):
    """A record does not say how many cards were left to deal."""

    def tell(self, names: Names) -> str:
        return _("The hands were played out. New cards were dealt, if any were left.")


@dataclass(frozen=True)
class LeftoversTaken(Event):
    explains_score = True

    seat: int
    cards: Cards

    def tell(self, names: Names) -> str:
        text = N_("{name} captured last, and so took what was left: the {cards}.")
        return say(text, name=names[self.seat], cards=self.cards)
