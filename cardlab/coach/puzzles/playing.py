"""This module solves the puzzles that are played, and finds how a naive player fails them.

That player sees the position through a misreading, and otherwise plays perfectly. Of the moves
that then seem best, they make the most tempting.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf
from operator import itemgetter
from typing import Any, Generic

from cardlab.bots.solver import Search
from cardlab.coach.puzzles.protocol import M, puzzles_of
from cardlab.coach.puzzles.recipe import (
    Misreading,
    NoPuzzleHere,
    PuzzleDraft,
    S,
    final_points,
    require,
)
from cardlab.course.exercises.challenge import played
from cardlab.course.goals import read_goal
from cardlab.game import Move, Points, RoundEnded, State
from cardlab.language import N_, say


@dataclass(frozen=True)
class Solution(Generic[M]):
    """A solution is a line that reaches the goal, beside the tempting move that does not."""

    line: Sequence[M]
    naive: M


def played_out(
    state: State, solution: Solution[M], goal: str, prompt: str, why: str
) -> PuzzleDraft:
    """Return a draft whose hint names the right card and the naive one, in a neutral order."""
    first_cards = map(puzzles_of(state.game).card_of, (solution.line[0], solution.naive))
    cards = sorted({card for card in first_cards if card})
    return PuzzleDraft(
        state=state,
        prompt=prompt,
        hint=say(N_("Try the {cards} in your head, to the end."), cards=cards),
        why=why,
        goal=goal,
        naive=solution.naive,
        look=cards,
        line=solution.line,
    )


def for_goal(state: S, goal: str, misread: Misreading[S]) -> Solution[Any]:
    """Return how to reach a goal that the misreading misses."""
    seat = state.mover

    def search(start: State) -> Search:
        judge = read_goal(goal, start.rules, ()).judge
        return Search(seat, lambda end: judge(end.events_since(start), seat))

    real, believed = search(state), misread(state)
    seeming, moves = search(believed), _moves_of(believed)
    require(moves and len(_moves_of(state)) > 1)
    naive = next((move for move in moves if seeming.can_force(believed.play(move))), moves[0])
    step = played(state, naive)
    require(step is None or not real.can_force(step))
    end: State | None = next(filter(real.can_force, map(state.play, _moves_of(state))), None)
    if end is None:
        raise NoPuzzleHere
    while real.judge(end) is None:
        end = real.best_step(end, _moves_of(end)[0])
    return Solution(_line(state, end), naive)


def for_score(state: S, misread: Misreading[S]) -> tuple[Solution[Any], Points]:
    """Return how to make sure of the best score, which the misreading misses, and that score."""
    seat, believed, moves = state.mover, misread(state), _moves_of(state)
    require(len(moves) > 1)
    naive = _line(believed, _best(believed, seat)[1])[0]
    floor = _best(state.play(naive), seat)[0] if naive in moves else -inf
    better = (_best(state.play(move), seat, floor) for move in moves if move != naive)
    merit, end = max(better, key=lambda found: found[0])
    require(merit > floor)
    points = final_points(end)
    return Solution(_line(state, end), naive), points[seat % len(points)]


def for_tip(state: State, advised: Collection[M], naive: M) -> tuple[Solution[Any], Points]:
    """Return how to make sure of the best score, and that score, if only advised moves do so."""
    seat = state.mover
    others = [move for move in _moves_of(state) if move not in advised]
    require(advised and naive in others)
    merit, end = max((_best(state.play(move), seat) for move in advised), key=itemgetter(0))
    require(all(_best(state.play(move), seat, ceiling=merit)[0] < merit for move in others))
    points = final_points(end)
    return Solution(_line(state, end), naive), points[seat % len(points)]


def _best(
    state: State, seat: int, floor: float = -inf, ceiling: float = inf
) -> tuple[float, State]:
    """Return the merit and the end of best play, with all but a partner against `seat`."""
    sides = state.rules.sides(len(state.hands))
    if state.turn is None:
        ended = state.events[-1]  # which saves counting the points again
        assert isinstance(ended, RoundEnded)
        score = float(ended.points[seat % sides])
        return -score if state.rules.fewer_is_better else score, state
    is_ours = (state.turn - seat) % sides == 0
    best = -inf if is_ours else inf, state
    for move in _moves_of(state):
        found = _best(state.play(move), seat, floor, ceiling)
        if is_ours and found[0] > best[0]:
            best, floor = found, max(floor, found[0])
        elif not is_ours and found[0] < best[0]:
            best, ceiling = found, min(ceiling, found[0])
        if floor >= ceiling:
            break
    return best


def _moves_of(state: State) -> Sequence[Move]:
    return puzzles_of(state.game).tempting_moves(state)


def _line(start: State, end: State) -> list[Move]:
    return [step.move for step in end.since(start) if step.move]
