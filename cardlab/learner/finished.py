"""Each game that a learner has played to its end is kept as a file in the notation."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from cardlab.records.files import SUFFIX, checked_text
from cardlab.records.record import Record
from cardlab.storage.atomic import write_bytes
from cardlab.storage.folders import numbered, place_for
from cardlab.storage.locks import locked

FOLDER = "finished"


class FinishedGames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / FOLDER

    def add(self, rounds: Sequence[Record]) -> Path:
        """Keep a game once, beside the others. Raises `OSError`, or `ValueError` if it is huge."""
        data = checked_text(rounds).encode()
        names = numbered(self.folder / f"{rounds[0].start.game}-{date.today()}{SUFFIX}")
        with locked(self.folder):
            self.folder.mkdir(exist_ok=True)
            write_bytes(path := place_for(data, names), data)
        return path
