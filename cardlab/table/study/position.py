"""A position in the making. It can be drawn however wrong it is; only the engine accepts it."""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from cardlab.cards import Card, Cards, in_order
from cardlab.game import Names, Rules, State, default_names
from cardlab.language import N_, _, say

R = TypeVar("R", bound=Rules)
Place: TypeAlias = tuple[str, int]  # a kind of pile, and its seat or its number


@dataclass
class Choice:
    """A choice is something to decide besides the cards."""

    label: str
    options: list[tuple[str, Any]]


@dataclass
class DraftPosition(ABC, Generic[R]):
    """Piles and answers that other rules or fewer players leave out are kept, for a way back."""

    rules: R
    players: int
    piles: defaultdict[Place, list[Card]] = field(default_factory=lambda: defaultdict(list))
    answers: dict[object, Any] = field(default_factory=dict)
    given_names: Names = ()

    @property
    def names(self) -> Names:
        is_named = len(self.given_names) == self.players
        return self.given_names if is_named else default_names(self.players)

    def take_up(self, state: State) -> None:
        """Lay out the cards of a state. What the editor has no place for is left out."""
        for seat, (hand, won) in enumerate(zip(state.hands, state.taken, strict=True)):
            self.piles["hand", seat], self.piles["won", seat] = [*hand], [*won]
        self.answers["turn"] = state.mover

    def areas(self) -> dict[Place, tuple[float, ...]]:
        """Return the places that a click on the felt chooses, each with its middle and its size."""
        return {}

    def places(self) -> dict[Place, str]:
        hands = {
            ("hand", seat): say(N_("{name}: hand"), name=n) for seat, n in enumerate(self.names)
        }
        won = {
            ("won", seat): say(N_("{name}: cards won"), name=n) for seat, n in enumerate(self.names)
        }
        return hands | self._middle() | won

    def choices(self, _place: Place) -> dict[object, Choice]:
        return {"turn": Choice(_("To move"), self._seats())}

    def answer(self, key: object, choice: Choice) -> Any:
        """Return the first option, until another is chosen or if the chosen one has gone."""
        values = [value for _label, value in choice.options]
        return self.answers[key] if self.answers.get(key, ...) in values else values[0]

    def holders(self, card: Card) -> list[Place]:
        return [place for place in self.places() for each in self.piles[place] if each is card]

    @abstractmethod
    def shown(self) -> State: ...

    @abstractmethod
    def position(self) -> State:
        """Return the position, or raise a `ValueError` with what is still wrong."""

    @abstractmethod
    def _middle(self) -> dict[Place, str]:
        """Return the places between the hands, with their titles."""

    def _seats(self) -> list[tuple[str, int]]:
        return [(name, seat) for seat, name in enumerate(self.names)]

    def _kept_seat(self, key: str) -> int | None:
        """Return a seat that was taken up with a state, unless it has left the table."""
        seat: int | None = self.answers.get(key)
        return seat if seat in range(self.players) else None

    def _answered(self, key: object, place: Place = ("hand", 0)) -> Any:
        return self.answer(key, self.choices(place)[key])

    def _of_seats(self, kind: str) -> tuple[Cards, ...]:
        return tuple(in_order(self.piles[kind, seat]) for seat in range(self.players))
