"""One learner of a live class, and their work."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy

from cardlab.classroom.live.kept import MEMBER, KeptMember
from cardlab.language import languages
from cardlab.learner.progress import OwnLedger
from cardlab.learner.progress_format import FORMAT, Progress, to_stored
from cardlab.storage.rows import Rows
from cardlab.table.screen import Step

SECONDS_TO_HAVE_LEFT = 300
_LANGUAGES = languages()


class Member(OwnLedger):
    """Their work is stored in the same commit as the press that added to it, and so counts once."""

    def __init__(self, number: int, kept: KeptMember, progress: Progress, rows: Rows) -> None:
        self.number, self.kept, self._progress, self._rows = number, kept, progress, rows
        self.is_here = False  # whether their phone is connected
        self.seconds_away = 0.0
        self.has_news = kept.is_in  # for their hand-in
        self.on_change: Callable[[Sequence[Step]], None] = lambda _steps: None
        self._is_repeating = False

    @property
    def name(self) -> str:
        return self.kept.name

    @property
    def language(self) -> str:
        return self.kept.language if self.kept.language in _LANGUAGES else "en"

    @property
    def has_left(self) -> bool:
        """A phone that has only gone to sleep is soon back."""
        return not self.is_here and self.seconds_away >= SECONDS_TO_HAVE_LEFT

    def changed(self, steps: Sequence[Step] = ()) -> None:
        """Have their phone shown anew, after the steps of an animation."""
        self.on_change(steps)

    def keep(self) -> None:
        self._rows.put(f"member {self.number}", lambda: MEMBER.stamped(self.kept))

    def keep_work(self) -> None:
        self.has_news = True
        self._rows.put(f"work {self.number}", self._stored_work)

    def load(self) -> Progress:
        return self._progress

    @contextmanager
    def repeating(self, exercise_id: str) -> Iterator[None]:
        """Let presses that were counted once be made again, on the exercise as it was at first."""
        real, self._is_repeating = self._progress, True
        self._progress = deepcopy(real)
        self._progress.exercises.pop(exercise_id, None)
        try:
            yield
        finally:
            self._progress, self._is_repeating = real, False

    def _stored_work(self) -> dict[str, object]:
        return {"format": FORMAT.newest, **to_stored(self._progress)}

    def _change(self, edit: Callable[[Progress], None]) -> Progress:
        edit(self._progress)
        if not self._is_repeating:
            self.keep_work()
        return self._progress
