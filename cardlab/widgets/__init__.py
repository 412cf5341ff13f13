"""The one-line cells of notebooks."""

from collections.abc import Iterable, Sequence
from types import ModuleType

from cardlab.course.challenge import Challenge
from cardlab.course.quiz import Quiz
from cardlab.course.syllabus import read_course
from cardlab.game import Match, Rules, State, game_named
from cardlab.records.house_rules import Shelf
from cardlab.widgets import cells
from cardlab.widgets.challenge_controller import ChallengeController
from cardlab.widgets.match_controller import MatchController
from cardlab.widgets.quiz_controller import QuizController
from cardlab.widgets.round_controller import RoundController
from cardlab.widgets.seats import Seats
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
    names: Sequence[str] | None = None,
    people: Iterable[int] | None = None,
    bot: str = "beginner",
) -> Table:
    """A whole game, or the rest of a state's round. Bots take the seats that `people` do not.

    Running the same cell again keeps a whole game.
    """
    if isinstance(game_or_state, State):
        start = game_or_state
        if players is not None or rules is not None:
            raise ValueError("A state has its own players and rules.")
        seats = Seats.of(len(start.hands), names, people, bot, default=start.turn or 0)
        return cells.table_for(lambda: RoundController(start, seats, seed).table)
    game = game_named(game_or_state)
    if isinstance(rules, str):
        rules = Shelf(game.Rules.game).rules_named(rules)
    rules = game.Rules._of(rules or "standard")
    match = Match(
        game, rules._player_counts[0] if players is None else players, seed=seed, rules=rules
    )
    seats = Seats.of(len(match.state.hands), names, people, bot)
    return cells.table_for(
        lambda: MatchController(match, seats, seed).table, keep_as=repr((rules, seats, seed))
    )
