"""This is what can happen in Hearts, and how each is told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from cardlab.cards import Card, Cards, Seen, face_down
from cardlab.game import Event, Names, first_of
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import cost
from cardlab.language import N_, _, points, say


@dataclass(frozen=True)
class _FaceDownEvent(Event):
    """Cards that only one seat sees were moved in front of everyone."""

    seat: int
    cards: Seen

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, cards=face_down(self.cards))

    def _tell(self, names: Names, seen: str, unseen: str) -> str:
        return say(seen if all(self.cards) else unseen, name=names[self.seat], cards=self.cards)


class PassChosen(_FaceDownEvent):
    is_routine = True

    def tell(self, names: Names) -> str:
        seen = N_("{name} chose to pass the {cards}.")
        return self._tell(names, seen, N_("{name} chose three cards."))


class KittyTaken(_FaceDownEvent):
    reveals_next_mover = True

    def tell(self, names: Names) -> str:
        seen = N_("{name} took the kitty: the {cards}.")
        return self._tell(names, seen, N_("{name} took the kitty."))


class Discarded(_FaceDownEvent):
    explains_score = True

    def tell(self, names: Names) -> str:
        seen = N_("{name} discarded the {cards}.")
        return self._tell(names, seen, N_("{name} discarded cards face down."))


@dataclass(frozen=True)
class Received(Event):
    ends_stage = True

    seat: int
    giver: int
    cards: Cards

    def seen_by(self, seat: int) -> Event | None:
        return self if seat in (self.seat, self.giver) else None

    def tell(self, names: Names) -> str:
        if not all(self.cards):
            return say(N_("{name} received three cards."), name=names[self.seat])
        return say(N_("{name} received the {cards}."), name=names[self.seat], cards=self.cards)


@dataclass(frozen=True)
class Played(Event):
    is_routine = True

    seat: int
    card: Card
    is_lead: bool
    breaks_hearts: bool
    on_first_trick: bool

    def tell(self, names: Names) -> str:
        text = N_("{name} led the {card}.") if self.is_lead else N_("{name} played the {card}.")
        return say(text, name=names[self.seat], card=self.card)


@dataclass(frozen=True)
class Cancelled(Event):
    is_aid = True

    card: Card

    def tell(self, names: Names) -> str:
        return say(N_("The two {card} cancelled each other."), card=self.card)


@dataclass(frozen=True)
class TrickDied(Event):
    ends_stage = True

    def tell(self, names: Names) -> str:
        return _("No card could win, so the trick is dead.")


@dataclass(frozen=True, init=False)
class TrickWon(Event):
    """`card` is None when a dead last trick falls to the player who led it."""

    ends_stage = True
    ends_trick = True
    reveals_next_mover = True

    seat: int
    card: Card | None
    leader: int
    cards: Cards
    rules: Rules

    def __init__(
        self, seat: int, card: Card | None, leader: int, cards: Cards, rules: Rules
    ) -> None:
        # Every trick makes one, and a frozen dataclass would set the fields one call at a time.
        self.__dict__.update(seat=seat, card=card, leader=leader, cards=cards, rules=rules)

    @property
    def points(self) -> Fraction:
        return cost(self.cards, self.rules)

    def tell(self, names: Names) -> str:
        if self.card is None:
            text = N_("No cards were left to play. {name} took the pile, with {points}.")
        elif self.points:
            text = N_("{name} won the trick with the {card}, and took {points}.")
        else:
            text = N_("{name} won the trick with the {card}.")
        return say(text, name=names[self.seat], card=self.card, points=points(self.points))


@dataclass(frozen=True)
class KittyWon(Event):
    explains_score = True

    seat: int

    def tell(self, names: Names) -> str:
        return say(N_("{name} took the kitty too, unseen."), name=names[self.seat])


@dataclass(frozen=True)
class MoonShot(Event):
    explains_score = True

    seat: int

    def tell(self, names: Names) -> str:
        return say(N_("{name} won every heart and every Q♠: a moon!"), name=names[self.seat])


def verdict_in(events: Sequence[Event]) -> TrickWon | TrickDied | None:
    """Return how a layer was decided, if these events complete one."""
    return first_of(TrickWon, events) or first_of(TrickDied, events)
