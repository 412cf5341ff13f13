"""This works out whether a round ends its game, and what that means for a side."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from cardlab.game.registry import GAMES
from cardlab.game.rules import Rules
from cardlab.game.scoring import Points


class Fate(IntEnum):
    """A fate is how the game stands for a side after a round. A shared win is a win."""

    LOST = 0
    OPEN = 1
    WON = 2


def added(totals: Sequence[Points], points: Sequence[Points]) -> tuple[Points, ...]:
    """Return the totals after a round. One whose points are not known adds nothing."""
    if not points:
        return tuple(totals)
    return tuple(before + now for before, now in zip(totals, points, strict=True))


def winners_after(totals: Sequence[Points], points: Sequence[Points], rules: Rules) -> list[int]:
    """Return the sides that win when a round adds `points`, or none if the game goes on.

    A round in which nobody scores ends the game, and the totals decide as in a game of one round.
    """
    if not points:  # they are not known
        return []
    judged_by = rules if any(points) else replace(rules, target=None)
    sides: list[int] = GAMES[rules.game].winners(added(totals, points), judged_by)
    return sides


def ends_for_want_of_points(
    totals: Sequence[Points], points: Sequence[Points], rules: Rules
) -> bool:
    """Return whether the game ends only because nobody scored in this round."""
    return not any(points) and not GAMES[rules.game].winners(totals, rules)


def fate_of(side: int, totals: Sequence[Points], points: Sequence[Points], rules: Rules) -> Fate:
    if winners := winners_after(totals, points, rules):
        return Fate.WON if side in winners else Fate.LOST
    return Fate.OPEN
