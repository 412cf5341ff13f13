"""The one-line cells of notebooks."""

from collections.abc import Sequence
from types import ModuleType

from cardlab.course.challenge import Challenge
from cardlab.course.quiz import Quiz
from cardlab.course.syllabus import read_course
from cardlab.game import Rules, State
from cardlab.widgets import cells
from cardlab.widgets.challenge_controller import ChallengeController
from cardlab.widgets.free_play import FreePlay, starting_state
from cardlab.widgets.quiz_controller import QuizController
from cardlab.widgets.table import Table

__all__ = ["exercise", "play"]


def exercise(id: str) -> Table:
    """The table of one exercise of the course. Running its cell again keeps the game."""

    def make() -> Table:
        match read_course().exercise(id):
            case Challenge() as challenge:
                return ChallengeController(challenge).table
            case Quiz() as quiz:
                return QuizController(quiz).table
        raise AssertionError(id)

    return cells.table_for(make, keep_as=id)


def play(
    game_or_state: State | ModuleType | str,
    players: int | None = None,
    *,
    seed: int | None = None,
    rules: Rules | str | None = None,
    seat: int | None = None,
    names: Sequence[str] | None = None,
) -> Table:
    """One round against opponents who play at random, from a new deal or from any state."""
    start = starting_state(game_or_state, players, seed, rules)
    if seat is None:
        seat = (start.turn or 0) if start is game_or_state else 0
    return cells.table_for(lambda: FreePlay(start, seat, names, seed).table)
