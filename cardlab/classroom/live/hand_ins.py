"""Each learner's work goes to the class's folder as a hand-in, where the report finds it."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from cardlab.classroom.live.member import Member
from cardlab.learner.hand_in import FILE, HandIn
from cardlab.storage.atomic import write_text
from cardlab.storage.errors import cannot_write

_AT_A_TIME = 10


class HandIns:
    """The files are written in the background, as each waits for the disk."""

    def __init__(self, class_folder: Path) -> None:
        self.folder = class_folder / "live"
        self.problem = ""
        self._writer = ThreadPoolExecutor(1)
        self._writing: dict[Member, Future[None]] = {}

    def write_some(self, members: Iterable[Member], is_a_class: bool) -> None:
        """Friends who only play leave no files. In a class, no answer at all is news too."""
        self._take_stock()
        due = [each for each in members if each.has_news and each not in self._writing]
        for member in due[:_AT_A_TIME]:
            self._start(member, is_a_class)

    def write_all(self, members: Iterable[Member], is_a_class: bool) -> None:
        """Return once the files are up to date, or have failed."""
        self._take_stock(waits=True)
        for member in members:
            if member.has_news:
                self._start(member, is_a_class)
        self._take_stock(waits=True)

    def close(self) -> None:
        self._writer.shutdown()

    def _start(self, member: Member, is_a_class: bool) -> None:
        work, member.has_news = member.load(), False
        path = self.folder / FILE.format(name=work.source)
        if work.is_begun or (is_a_class and not member.kept.was_removed):
            text = replace(
                HandIn.of(work, member.kept.listed_as or member.name), file=path.name
            ).text
            self._writing[member] = self._writer.submit(_write, path, text)
        elif member.kept.was_removed:
            self._writing[member] = self._writer.submit(path.unlink, missing_ok=True)

    def _take_stock(self, waits: bool = False) -> None:
        for member, writing in [*self._writing.items()]:
            if waits or writing.done():
                del self._writing[member]
                try:
                    writing.result()
                    self.problem = ""
                except OSError as error:
                    member.has_news, self.problem = True, cannot_write(self.folder, error)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, text)
