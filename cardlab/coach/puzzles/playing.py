"""Puzzles that are played, and the player who gets them wrong.

That player sees the position through a misreading, and otherwise plays perfectly. Of the moves
that then seem best, they make the most tempting.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from cardlab.bots.solver import Search
from cardlab.cards import Card
from cardlab.coach.protocol import puzzles_of
from cardlab.coach.puzzles.recipe import Misreading, Position, require
from cardlab.course.exercises.challenge import played
from cardlab.course.goals import read_goal
from cardlab.game import Move, Points


@dataclass(frozen=True)
class Trap:
    line: list[Move]  # of a solution
    naive: Move

    def cards(self, game: str) -> list[Card]:
        """Return the cards of the right move and the naive one, in an order that tells nothing."""
        cards = map(puzzles_of(game).card_of, (self.line[0], self.naive))
        return sorted({card for card in cards if card})


def for_goal(state: Position, goal: str, misread: Misreading) -> Trap:
    def search(start: Position) -> Search:
        judge = read_goal(goal, start.rules, ()).judge
        return Search(
            state.turn,
            lambda end: judge([e for step in end.since(start) for e in step.events], state.turn),
        )

    real, believed = search(state), misread(state)
    seeming, moves = search(believed), _moves_of(believed)
    require(moves and len(_moves_of(state)) > 1)
    naive = next((move for move in moves if seeming.can_force(believed.play(move))), moves[0])
    step = played(state, naive)
    require(step is None or not real.can_force(step))
    end: Position = next(filter(real.can_force, _steps(state)), None)
    require(end)
    while real.judge(end) is None:
        end = real.best_step(end, _moves_of(end)[0])
    return Trap(_moves(end.since(state)), naive)


def for_score(state: Position, misread: Misreading) -> tuple[Trap, Points]:
    """And the best score that the player to move can make sure of."""
    seat, believed, moves = state.turn, misread(state), _moves_of(state)
    require(len(moves) > 1)
    naive = _best(believed, seat)[1].since(believed)[0].move
    floor = _best(state.play(naive), seat)[0] if naive in moves else -inf
    better = (_best(state.play(move), seat, floor) for move in moves if move != naive)
    merit, end = max(better, key=lambda found: found[0])
    require(merit > floor)
    return Trap(_moves(end.since(state)), naive), end.points[state.turn % len(end.points)]


def _best(
    state: Position, seat: int, floor: float = -inf, ceiling: float = inf
) -> tuple[float, Position]:
    """The merit and the end of best play, with all but a partner against `seat`."""
    sides = state.rules.sides(len(state.hands))
    if state.is_over:
        score = float(state.events[-1].points[seat % sides])
        return -score if state.rules.fewer_is_better else score, state
    is_ours = (state.turn - seat) % sides == 0
    best = -inf if is_ours else inf, None
    for move in _moves_of(state):
        found = _best(state.play(move), seat, floor, ceiling)
        if found[0] > best[0] if is_ours else found[0] < best[0]:
            best = found
        floor, ceiling = (
            (max(floor, best[0]), ceiling) if is_ours else (floor, min(ceiling, best[0]))
        )
        if floor >= ceiling:
            break
    return best


def _moves_of(state: Position) -> Sequence[Move]:
    return puzzles_of(state.game).tempting_moves(state)


def _steps(state: Position) -> Iterator[Position]:
    return map(state.play, _moves_of(state))


def _moves(states: Iterable[Position]) -> list[Move]:
    return [state.move for state in states]
