"""The table for each kind of thing that can be replayed."""

from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from cardlab.course.syllabus import read_course
from cardlab.game import Match, State
from cardlab.pages.notebooks.picture import cover, empty_shelf
from cardlab.records.record import Record, of
from cardlab.records.saved_games import Study
from cardlab.table.display import Display
from cardlab.table.replay.replay import Replay
from cardlab.table.study.correction import offer_correction
from cardlab.table.study.own_games import OwnGames
from cardlab.widgets import cells
from cardlab.widgets.table.widget import TableWidget


def table_for(record_or_path: object) -> TableWidget:
    if record_or_path is None:
        return _table(OwnGames, empty_shelf(), "own games")
    course = read_course()
    if isinstance(record_or_path, str) and record_or_path in course.game_ids:
        game = course.game(record_or_path)
        return _table(lambda display: Replay(display, Study([game])), cover(game), game.id)
    if isinstance(record_or_path, str | PathLike):
        opened = Study.open(path := Path(record_or_path).expanduser())
        keep_as = f"{path} {path.stat().st_mtime_ns}"  # a file that was edited is read again
    else:
        opened, keep_as = Study(_records_in(record_or_path)), None
    opened.root(0)  # a wrong move raises before any widget is made
    studies = _one_for_each_learner(opened)
    return _table(lambda on: Replay(on, next(studies), edit=offer_correction), None, keep_as)


def _one_for_each_learner(first: Study) -> Iterator[Study]:
    path, rounds = first.path, [*first.rounds]
    yield first
    while True:
        try:
            yield Study.open(path) if path else Study(rounds)
        except ValueError:  # the file has gone since
            yield Study(rounds)


def _table(
    use: Callable[[Display], object], still: dict[str, str] | None, keep_as: str | None
) -> TableWidget:
    return cells.table_for(lambda: TableWidget(still).start_for_each_learner(use), keep_as)


def _records_in(given: object) -> list[Record]:
    if isinstance(given, State | Match):
        return of(given)
    records: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    if not records or not all(isinstance(each, Record) for each in records):
        kinds = "a state, a match, a Record, a list of Records or a file's path"
        raise ValueError(f"replay takes {kinds}, not {given!r}.")
    return records
