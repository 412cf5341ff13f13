"""Setting up a position of Hearts."""

from typing import Any

from cardlab.game import State
from cardlab.hearts.engine.dealing import deal, position
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.state import State as HeartsState
from cardlab.language import _
from cardlab.table.study.position import Choice, DraftPosition, Place


class HeartsPosition(DraftPosition[Rules]):
    def choices(self, place: Place) -> dict[object, Choice]:
        no_yes = [(_("No"), False), (_("Yes"), True)]
        return super().choices(place) | {
            "first_trick": Choice(_("The first trick?"), no_yes),
            "hearts_broken": Choice(_("May hearts be led?"), no_yes),
        }

    def take_up(self, state: State) -> None:
        assert isinstance(state, HeartsState)
        super().take_up(state)
        self.piles["kitty", 0] = [*state.kitty]
        self.answers |= {"first_trick": state.first_trick, "hearts_broken": state.hearts_broken}
        if state.dealer != (state.leader - 1) % self.players:  # the editor has no field for it
            self.answers["dealer"] = state.dealer

    def shown(self) -> State:
        parts, dealt = self._parts(), deal(self.players, rules=self.rules, seed=0)
        return dealt.changed(**parts, turn=parts["leader"], phase=Phase.PLAY)

    def position(self) -> State:
        state, dealer = position(**self._parts(), rules=self.rules), self._kept_seat("dealer")
        return state if dealer is None or state.first_trick else state.changed(dealer=dealer)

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


def empty_position(rules: Rules, players: int) -> HeartsPosition:
    return HeartsPosition(rules, players)


def more_rules() -> dict[str, Rules]:
    return {}
