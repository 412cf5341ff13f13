"""Setting up a position of Casino."""

from typing import Any

from cardlab.cards import Cards
from cardlab.casino.engine.dealing import deal, position
from cardlab.casino.engine.grouping import split
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State as CasinoState
from cardlab.casino.engine.table import Build
from cardlab.casino.engine.values import build_values
from cardlab.casino.scene import spread
from cardlab.game import State
from cardlab.language import N_, _, say
from cardlab.table.study.position import Choice, DraftPosition, Place


class CasinoPosition(DraftPosition[Rules]):
    def areas(self) -> dict[Place, tuple[float, ...]]:
        return {("table", 0): spread.AREA[:4]}

    def choices(self, place: Place) -> dict[object, Choice]:
        choices = super().choices(place)
        if place[0] == "build":
            cards, values = tuple(self.piles[place]), reversed(build_values(self.rules))
            fitting = [(str(each), each) for each in values if split(cards, each, self.rules)]
            choices["value", place] = Choice(_("Its value"), fitting or [("–", 0)])
            choices["owner", place] = Choice(_("Its owner"), self._seats())
        return choices

    def take_up(self, state: State) -> None:
        assert isinstance(state, CasinoState)
        super().take_up(state)
        self.piles["table", 0], self.piles["stock", 0] = [*state.table], [*state.stock]
        for number, build in enumerate(state.builds):
            self.piles[place := ("build", number)] = [*build.cards]
            self.answers |= {("value", place): build.value, ("owner", place): build.owner}
        # These have no field, and go through the editor unchanged.
        self.answers |= {"dealer": state.dealer, "last_capture": state.last_capture}
        self.answers |= {("sweeps", seat): count for seat, count in enumerate(state.sweeps)}

    def shown(self) -> State:
        builds = tuple(
            Build(split(cards, value or 99, self.rules) or (cards,), value, owner)
            for cards, value, owner in self._builds()
        )
        dealt = deal(self.players, rules=self.rules, seed=0)
        return dealt.changed(**self._parts(), builds=builds)

    def position(self) -> State:
        if not any(self._of_seats("hand")):
            raise ValueError(_("Give the players some cards."))
        if not all(value for _cards, value, _owner in self._builds()):
            raise ValueError(_("The cards of a build must add up to a value that can be built."))
        builds = [
            dict(zip(("cards", "value", "owner"), each, strict=True)) for each in self._builds()
        ]
        return position(
            **self._parts(),
            builds=builds,
            sweeps=[self.answers.get(("sweeps", seat), 0) for seat in range(self.players)],
            last_capture=self._kept_seat("last_capture"),
            dealer=self._kept_seat("dealer"),
            rules=self.rules,
        )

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


def empty_position(rules: Rules, players: int) -> CasinoPosition:
    return CasinoPosition(rules, players)


def more_rules() -> dict[str, Rules]:
    return {_("Standard, with partners"): Rules(partners=True)}
