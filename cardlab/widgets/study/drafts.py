"""A position in the making. It can be drawn however wrong it is; only the engine accepts it."""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardlab import casino, hearts
from cardlab.cards import Card, Cards, in_order
from cardlab.casino.engine.grouping import split
from cardlab.casino.engine.table import Build
from cardlab.casino.engine.values import build_values
from cardlab.game import Names, Rules, State, default_names
from cardlab.hearts.engine.state import Phase
from cardlab.language import N_, _, say

Place: TypeAlias = tuple[str, int]  # a kind of pile, and its seat or its number


@dataclass
class Choice:
    """Something to decide besides the cards."""

    label: str
    options: list[tuple[str, Any]]


@dataclass
class Draft(ABC):
    """Piles and answers that other rules or fewer players leave out are kept, for a way back."""

    rules: Any
    players: int
    piles: defaultdict[Place, list[Card]] = field(default_factory=lambda: defaultdict(list))
    answers: dict[object, Any] = field(default_factory=dict)

    @staticmethod
    def of(rules: Rules, players: int, like: "Draft | None" = None) -> "Draft":
        kind = HeartsDraft if rules.game == "hearts" else CasinoDraft
        return kind(rules, players, like.piles, like.answers) if like else kind(rules, players)

    @property
    def names(self) -> Names:
        return default_names(self.players)

    @property
    def copies(self) -> int:
        """Of each card."""
        return 1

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
        """The first option, until another is chosen or if the chosen one has gone."""
        values = [value for _label, value in choice.options]
        return self.answers[key] if self.answers.get(key, ...) in values else values[0]

    def holders(self, card: Card) -> list[Place]:
        return [place for place in self.places() for each in self.piles[place] if each is card]

    @abstractmethod
    def shown(self) -> State: ...

    @abstractmethod
    def position(self) -> State:
        """Raises `ValueError` with what is still wrong."""

    @abstractmethod
    def _middle(self) -> dict[Place, str]: ...

    def _seats(self) -> list[tuple[str, int]]:
        return [(name, seat) for seat, name in enumerate(self.names)]

    def _answered(self, key: object, place: Place = ("hand", 0)) -> Any:
        return self.answer(key, self.choices(place)[key])

    def _of_seats(self, kind: str) -> tuple[Cards, ...]:
        return tuple(in_order(self.piles[kind, seat]) for seat in range(self.players))


class HeartsDraft(Draft):
    @property
    def copies(self) -> int:
        return int(self.rules.packs)

    def choices(self, place: Place) -> dict[object, Choice]:
        no_yes = [(_("No"), False), (_("Yes"), True)]
        return super().choices(place) | {
            "first_trick": Choice(_("The first trick?"), no_yes),
            "hearts_broken": Choice(_("May hearts be led?"), no_yes),
        }

    def shown(self) -> State:
        parts, dealt = self._parts(), hearts.deal(self.players, rules=self.rules, seed=0)
        return dealt.changed(**parts, turn=parts["leader"], phase=Phase.PLAY)

    def position(self) -> State:
        return hearts.position(**self._parts(), rules=self.rules)

    def _middle(self) -> dict[Place, str]:
        return {("kitty", 0): _("The kitty")}

    def _parts(self) -> dict[str, Any]:
        return {
            "hands": self._of_seats("hand"),
            "taken": self._of_seats("won"),
            "kitty": tuple(self.piles["kitty", 0]),
            "leader": self._answered("turn"),
            **{key: self._answered(key) for key in ("first_trick", "hearts_broken")},
        }


class CasinoDraft(Draft):
    def choices(self, place: Place) -> dict[object, Choice]:
        choices = super().choices(place)
        if place[0] == "build":
            cards, values = tuple(self.piles[place]), reversed(build_values(self.rules))
            fitting = [(str(each), each) for each in values if split(cards, each, self.rules)]
            choices["value", place] = Choice(_("Its value"), fitting or [("–", 0)])
            choices["owner", place] = Choice(_("Its owner"), self._seats())
        return choices

    def shown(self) -> State:
        builds = tuple(
            Build(split(cards, value or 99, self.rules) or (cards,), value, owner)
            for cards, value, owner in self._builds()
        )
        dealt = casino.deal(self.players, rules=self.rules, seed=0)
        return dealt.changed(**self._parts(), builds=builds)

    def position(self) -> State:
        if not any(self._of_seats("hand")):
            raise ValueError(_("Give the players some cards."))
        if not all(value for _cards, value, _owner in self._builds()):
            raise ValueError(_("The cards of a build must add up to a value that can be built."))
        builds = [
            dict(zip(("cards", "value", "owner"), each, strict=True)) for each in self._builds()
        ]
        return casino.position(**self._parts(), builds=builds, rules=self.rules)

    def _middle(self) -> dict[Place, str]:
        places = {("table", 0): _("The table")}
        if self.rules.building:
            used = sorted(
                place for place, pile in self.piles.items() if place[0] == "build" and pile
            )
            for number, place in enumerate(used, 1):
                places[place] = say(N_("Build number {number}"), number=number)
            places["build", used[-1][1] + 1 if used else 0] = _("A new build")
        return places | {("stock", 0): _("Still to be dealt")}

    def _builds(self) -> list[tuple[Cards, int, int]]:
        return [
            (
                tuple(pile),
                self._answered(("value", place), place),
                self._answered(("owner", place), place),
            )
            for place in self._middle()
            if place[0] == "build" and (pile := self.piles[place])
        ]

    def _parts(self) -> dict[str, Any]:
        return {
            "hands": self._of_seats("hand"),
            "taken": self._of_seats("won"),
            "table": tuple(self.piles["table", 0]),
            "stock": tuple(self.piles["stock", 0]),
            "turn": self._answered("turn"),
        }
