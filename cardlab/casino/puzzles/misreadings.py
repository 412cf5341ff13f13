"""Each misreading is Casino without one of its rules, where no option of the game does that."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Self

from cardlab.cards import PACK, Cards, Rank
from cardlab.casino.engine.events import Built, Captured, Swept
from cardlab.casino.engine.grouping import split
from cardlab.casino.engine.moves import Capture, Move, Trail
from cardlab.casino.engine.state import State
from cardlab.casino.engine.turn import Turn
from cardlab.coach.puzzles.recipe import Misreading, playing_as
from cardlab.game import Event


def _unaware_of(test: Callable[[Event, State], object]) -> Misreading[State]:
    """Nobody makes a move whose event passes the test, unless there is no other."""

    class Unaware(State):
        def legal_moves(self) -> Iterator[Move]:
            if self.is_over:
                return iter(())
            moves, turn = [*super().legal_moves()], self.turn_of(self.mover)
            return iter([move for move in moves if not test(turn.judge(move)[0], self)] or moves)

    return playing_as(Unaware)


def _groups(event: Event, state: State) -> tuple[Cards, ...]:
    """Return the groups of loose cards that a capture takes by value."""
    if not isinstance(event, Captured) or not event.value:
        return ()
    return split(event.prize.loose, event.value, state.rules) or ()


def _sums(event: Event, state: State) -> Cards:
    return sum((group for group in _groups(event, state) if len(group) > 1), ())


no_pairs = _unaware_of(lambda event, state: any(len(each) == 1 for each in _groups(event, state)))
no_sums = _unaware_of(_sums)
one_group_only = _unaware_of(lambda event, state: len(_groups(event, state)) > 1)
aces_have_no_number = _unaware_of(
    lambda event, state: any(card.rank is Rank.ACE for card in _sums(event, state))
)
no_builds = _unaware_of(lambda event, _state: isinstance(event, Built))
single_builds_only = _unaware_of(
    lambda event, _state: isinstance(event, Built) and event.build.is_multiple
)
no_raising = _unaware_of(lambda event, _state: isinstance(event, Built) and event.is_raise)
no_stealing = _unaware_of(lambda event, _state: isinstance(event, Captured) and event.is_steal)


class _CapturesAreForced(State):
    def legal_moves(self) -> Iterator[Move]:
        moves = [*super().legal_moves()]
        can_capture = any(isinstance(move, Capture) for move in moves)
        return (move for move in moves if not (can_capture and isinstance(move, Trail)))


class _NoSweeps(State):
    def pass_turn(self, first: int) -> Self:
        kept = tuple(event for event in self.events if not isinstance(event, Swept))
        return State.pass_turn(self.changed(events=kept), first)


def _borrowing(spare: Callable[[State], Cards]) -> Misreading[State]:
    """Cards that the player does not hold will do for a build."""

    class Borrowing(State):
        def turn_of(self, seat: int) -> Turn:
            turn = super().turn_of(seat)
            return replace(turn, hand=(*turn.hand, *spare(self)))

        def legal_moves(self) -> Iterator[Move]:
            return (move for move in super().legal_moves() if move.card in self.hands[self.mover])

    return playing_as(Borrowing)


def _one_of_each_number(state: State) -> Cards:
    hand = state.hands[state.mover]
    return tuple({card.rank: card for card in PACK if card not in hand}.values())


class _LastCaptureIsNothing(State):
    def end_round(self) -> Self:
        return State.end_round(self.changed(last_capture=None))


class _TiesPayAll(State):
    @property
    def points(self) -> tuple[int, ...]:
        rows = [
            [line.worth if count == max(line.counts) else 0 for count in line.counts]
            if line.paid == "most"
            else line.points
            for line in self.score_lines()
        ]
        return tuple(int(sum(side)) for side in zip(*rows, strict=True))


captures_are_forced = playing_as(_CapturesAreForced)
no_sweeps = playing_as(_NoSweeps)
no_card_is_needed = _borrowing(_one_of_each_number)
partners_card_will_do = _borrowing(lambda state: state.hands[(state.mover + 2) % 4])
last_capture_is_nothing = playing_as(_LastCaptureIsNothing)
ties_pay_all = playing_as(_TiesPayAll)


def builds_are_loose(state: State) -> State:
    cards = sum((build.cards for build in state.builds), ())
    return state.changed(table=state.table + cards, builds=())


def all_builds_are_single(state: State) -> State:
    return state.changed(builds=tuple(replace(each, groups=(each.cards,)) for each in state.builds))
