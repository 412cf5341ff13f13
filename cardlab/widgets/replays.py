"""The table for each kind of thing that can be replayed."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from cardlab.course.syllabus import read_course
from cardlab.publish.picture import cover, empty_shelf
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.widgets import cells
from cardlab.widgets.study.own_games import OwnGames
from cardlab.widgets.study.replay import Replay
from cardlab.widgets.table import Table


def table_for(record_or_path: object) -> Table:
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
