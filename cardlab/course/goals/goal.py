"""This module defines a goal, and the goals that all games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from cardlab.game import Event, Points, RoundEnded, Rules, first_of, game_of
from cardlab.game.ending import winners_after
from cardlab.records.numbers import read_number

Events: TypeAlias = Sequence[Event]  # since the exercise began


@dataclass(frozen=True)
class Goal:
    judge: Callable[[Events, int], bool | None]  # of the learner's seat; None while it is open
    plays_out: bool = False  # whether a slip's cost shows only in later turns
    is_about_score: bool = False


def of_the_score(test: Callable[[Sequence[Points], int], bool]) -> Goal:
    """Return a goal that tests the round's points and the learner's side."""

    def judge(events: Events, seat: int) -> bool | None:
        ended = first_of(RoundEnded, events)
        return test(ended.points, seat % len(ended.points)) if ended else None

    return Goal(judge, plays_out=True, is_about_score=True)


def by_the_end(test: Callable[[Events, int], object], wanted: bool = True) -> Goal:
    """Return the goal that something happens before the round is over, or that it does not."""

    def judge(events: Events, seat: int) -> bool | None:
        if test(events, seat):
            return wanted
        return not wanted if first_of(RoundEnded, events) else None

    return Goal(judge, plays_out=True)


def of_the_round(words: list[str], rules: Rules) -> Goal | None:
    """Read a goal about the round's points, if the words state one."""

    def wins(points: Sequence[Points], side: int) -> bool:
        return game_of(rules).winners(points, replace(rules, target=None)) == [side]

    match words:
        case ["score", "at", "least", count] | ["score", "at", "least", count, "point" | "points"]:
            least = read_number(count)
            return of_the_score(lambda points, side: points[side] >= least)
        case ["score", "at", "most", count] | ["score", "at", "most", count, "point" | "points"]:
            most = read_number(count)
            return of_the_score(lambda points, side: points[side] <= most)
        case ["win", "the", "round"]:
            return of_the_score(wins)
    return None


def of_the_game(words: list[str], rules: Rules, totals: Sequence[Points]) -> Goal | None:
    """Read a goal about the whole game, if the words state one."""

    def winners(points: Sequence[Points]) -> list[int]:
        return winners_after(totals, points, rules)

    match words:
        case ["win", "the", "game"]:
            return of_the_score(lambda points, side: side in winners(points))
        case ["do", "not", "lose", "the", "game"]:
            return of_the_score(lambda points, side: side in (winners(points) or [side]))
    return None
