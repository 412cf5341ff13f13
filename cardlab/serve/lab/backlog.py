"""Drawing all the notebooks takes seconds, so a second process does it while the server starts."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path

from cardlab.course.syllabus import read_course
from cardlab.language import current, speaking
from cardlab.pages.notebooks.digests import untouched_digest
from cardlab.pages.notebooks.links import read_name
from cardlab.serve.edition import write_stamp
from cardlab.serve.environment import skip_slow_import
from cardlab.serve.notebooks import READY_MADE, refresh_own, survey
from cardlab.serve.terminal import tell
from cardlab.storage.errors import cannot_write

_NICENESS = 10  # the server, the browser and the first kernel come first


class Backlog:
    """It holds the notebooks that are still to be written, the most wanted first."""

    def __init__(self, folder: Path, digests: dict[str, str], due: list[str]) -> None:
        self._folder, self._digests = folder, digests
        self._due: dict[str, Future[None]] = {name: Future() for name in due}
        self._wanted: list[str] = []
        self._language = current()
        self._is_stopped = False

    def hurry(self, name: str) -> Future[None] | None:
        """Have this notebook written next. Return what to wait for, unless it is there."""
        if written := self._due.get(name):
            self._wanted.append(name)
        return written

    def stop(self) -> None:
        self._is_stopped = True

    def work(self) -> None:
        try:
            with _second_process(self._folder) as try_writing:
                while self._due and not self._is_stopped:
                    name = next(each for each in [*self._wanted, *self._due] if each in self._due)
                    if not try_writing(name) and not self._is_stopped:
                        write(self._folder, name)  # here, where the cause can be told
                    self._digests[name] = untouched_digest(self._folder / name) or ""
                    self._due.pop(name).set_result(None)
            if not self._due:
                write_stamp(self._folder, self._digests)
        except OSError as error:
            with speaking(self._language):
                tell(cannot_write(self._folder, error))
        finally:
            while self._due:  # nobody is left waiting
                self._due.popitem()[1].set_result(None)


@contextmanager
def refreshing(home: Path, folder: Path, first: str) -> Iterator[Backlog]:
    """Write the notebook `first` and the lessons of `home` now, and the rest during the block."""
    ready_made = os.environ.get(READY_MADE)
    digests, due = survey(folder, Path(ready_made) if ready_made else None)
    if first in due:
        write(folder, first)
    refresh_own(home, folder)
    due.sort(key=lambda name: name.partition(".")[2] != first.partition(".")[2])  # by language
    backlog = Backlog(folder, digests, due)
    writer = threading.Thread(target=backlog.work)
    if due:
        writer.start()
    try:
        yield backlog
    finally:
        backlog.stop()
        if due:
            writer.join()


def write(folder: Path, name: str) -> None:
    from cardlab.pages.notebooks.folder import install  # only now, as nbformat is slow to import

    if found := read_name(name):
        with speaking(found[1]):
            install(read_course(), folder, [read_course().page(found[0])])


@contextmanager
def _second_process(folder: Path) -> Iterator[Callable[[str], bool]]:
    """Give a function that has it write one notebook, and tells whether it did."""
    command = [sys.executable, "-P", "-m", __name__, str(folder)]
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=nowhere) as child:

        def try_writing(name: str) -> bool:
            assert child.stdin and child.stdout
            with suppress(OSError):
                child.stdin.write(f"{name}\n".encode())
                return bool(child.stdout.read(1))
            return False

        yield try_writing


def _write_on_request(folder: Path) -> None:
    """The second process ends with its input, and so never outlives cardlab."""
    import psutil

    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", _NICENESS))
    skip_slow_import()
    for line in sys.stdin:
        write(folder, line.strip())
        print(end=".", flush=True)


if __name__ == "__main__":
    _write_on_request(Path(sys.argv[1]))
