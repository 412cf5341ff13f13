"""The one-line cells of notebooks."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any

from cardlab.course.syllabus import read_course
from cardlab.game import Match, Rules, State, game_named
from cardlab.publish.picture import cover, empty_shelf, still
from cardlab.records.house_rules import Shelf
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.widgets import cells
from cardlab.widgets.exercises import controller_for
from cardlab.widgets.game_controller import GameController
from cardlab.widgets.match_controller import MatchController
from cardlab.widgets.seats import Seats
from cardlab.widgets.study.own_games import OwnGames
from cardlab.widgets.study.replay import Replay
from cardlab.widgets.table import Table

__all__ = ["exercise", "play", "replay"]


def exercise(id: str) -> Table:
    """The table of one exercise of the course. Running its cell again keeps the game."""

    def make() -> Table:
        found = read_course().exercise(id)
        return controller_for(found, Table(still(found))).table

    return cells.table_for(make, keep_as=id)


def replay(record_or_path: Record | Sequence[Record] | str | PathLike[str] | None = None) -> Table:
    """A replay of a record, a list of them, a file, or a game of the library by its id.

    With no argument, the learner's own games and the position editor.
    """
    if record_or_path is None:
        return cells.table_for(lambda: OwnGames(Table(empty_shelf())).table, keep_as="own games")
    course = read_course()
    if isinstance(record_or_path, str) and record_or_path in course.game_ids:
        game = course.game(record_or_path)
        return cells.table_for(lambda: Replay(Table(cover(game)), Study([game])).table, game.id)
    if isinstance(record_or_path, str | PathLike):
        study = Study.open(path := Path(record_or_path).expanduser())
        keep_as = f"{path} {path.stat().st_mtime_ns}"  # a file that was edited is read again
    else:
        study, keep_as = Study(_records_in(record_or_path)), None
    study.root(0)  # a wrong move raises before any widget is made
    return cells.table_for(lambda: Replay(Table(), study).table, keep_as)


def _records_in(given: object) -> list[Record]:
    records: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    if not records or not all(isinstance(each, Record) for each in records):
        raise ValueError(f"replay takes a Record, a list of them or a file's path, not {given!r}.")
    return records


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
        return cells.table_for(lambda: GameController(start, seats, seed).table)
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
