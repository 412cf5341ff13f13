"""This module defines a question of fact, and the ways of asking the engine that games share."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, TypeAlias, TypeVar, cast

from cardlab.bots.solver import Search
from cardlab.cards import Card, Cards
from cardlab.draw.scene import Focus, Zone
from cardlab.game import Event, Move, Points, State, first_of
from cardlab.language import _

Answer: TypeAlias = frozenset[Card] | Fraction | int | None
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Asked(Generic[S]):
    """This is the position in which a question is asked, and of whom."""

    state: S
    seat: int  # the learner's
    subject: str = ""  # the end of a key like “value of A♠”
    totals: tuple[Points, ...] = ()

    @property
    def hand(self) -> Cards:
        return self.state.hands[self.seat]

    @property
    def sides(self) -> int:
        return self.state.rules.sides(len(self.state.hands))

    def in_hand(self, test: Callable[[Card], object]) -> frozenset[Card]:
        return frozenset(filter(test, self.hand))

    def moves(self) -> list[Move]:
        steps = Search(0, lambda _state: None).successors(self.state)
        return [step.move for step in steps if step.move]

    def certain(self, until: tuple[type[Event], ...], measure: Callable[[S], Answer]) -> Answer:
        """Measure the state at the next such event. It must not hang on how play gets there."""

        def is_over(step: State) -> bool | None:
            ended = step is not self.state and any(first_of(kind, step.events) for kind in until)
            return True if ended or step.is_over else None

        answers = {measure(cast(S, end)) for end in Search(0, is_over).endings(self.state)}
        if len(answers) != 1:
            raise ValueError(_("The answer depends on which cards the players choose."))
        return answers.pop()

    def at_the_end(self) -> S:
        if any(self.state.hands):
            raise ValueError(_("This question must come after the last card of the round."))
        return self.state


@dataclass(frozen=True)
class Fact(Generic[S]):
    """A fact is a question that the engine answers with a seat, some cards or a number."""

    kind: Literal["predict", "pick", "count"]
    answer: Callable[[Asked[S]], Answer]
    zone: Zone = "hand"  # where the cards to pick lie
    focus: Focus = "table"  # what the felt shows until it is answered
    dealer: bool = False  # whether the dealer is marked even after a card has been played
    nobody: bool | Callable[[S], bool] = False  # whether that can be the answer
    has_subject: bool = False  # whether its key goes on, like “value of A♠”
    at_any_turn: bool = False  # whether the cards may be picked while another seat is to move
    of_sides: bool = False  # whether partners are one answer
    tries: Callable[[Card], str] | None = None  # a move whose refusal explains a wrong pick

    def allows_nobody(self, state: S) -> bool:
        return self.nobody(state) if callable(self.nobody) else self.nobody
