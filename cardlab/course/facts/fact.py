"""What a question of fact is, and the ways of asking the engine that both games use."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from cardlab.bots.solver import Search
from cardlab.cards import Card, Cards
from cardlab.draw.scene import Focus, Zone
from cardlab.game import Event, Points, State, first_of
from cardlab.language import _

Answer: TypeAlias = frozenset[Card] | Fraction | int | None


@dataclass(frozen=True)
class Asked:
    state: Any  # of the fact's game
    seat: int  # the learner's
    subject: str = ""  # the end of a key like “value of A♠”
    totals: tuple[Points, ...] = ()

    @property
    def hand(self) -> Cards:
        hand: Cards = self.state.hands[self.seat]
        return hand

    @property
    def sides(self) -> int:
        sides: int = self.state.rules.sides(len(self.state.hands))
        return sides

    def in_hand(self, test: Callable[[Card], object]) -> frozenset[Card]:
        return frozenset(filter(test, self.hand))

    def moves(self) -> list[Any]:
        steps = Search(0, lambda _state: None).successors(self.state)
        return [step.move for step in steps]

    def certain(self, until: tuple[type[Event], ...], measure: Callable[[Any], Answer]) -> Answer:
        """Of the state at the next such event, which must not hang on how play gets there."""

        def is_over(step: State) -> bool | None:
            ended = step is not self.state and any(first_of(kind, step.events) for kind in until)
            return True if ended or step.is_over else None

        answers = set(map(measure, Search(0, is_over).endings(self.state)))
        if len(answers) != 1:
            raise ValueError(_("The answer depends on which cards the players choose."))
        return answers.pop()

    def at_the_end(self) -> Any:
        if any(self.state.hands):
            raise ValueError(_("This question must come after the last card of the round."))
        return self.state


@dataclass(frozen=True)
class Fact:
    kind: Literal["predict", "pick", "count"]
    answer: Callable[[Asked], Answer]
    zone: Zone = "hand"  # where the cards to pick lie
    focus: Focus = "table"  # what the felt shows until it is answered
    dealer: bool = False  # whether the dealer is marked even after a card has been played
    nobody: bool = False  # whether that can be the answer
    of_sides: bool = False  # whether partners are one answer
    tries: Callable[[Card], str] | None = None  # a move whose refusal explains a wrong pick
