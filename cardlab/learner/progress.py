"""What a learner has done is kept in progress.json in their folder.

Every change reads the file afresh under a lock and replaces it whole, so notebooks that are open
at once lose nothing of each other's, and a kernel that is killed loses at most its last change.
"""

import os
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, Protocol, TypeAlias

from cardlab.language import N_, _, say
from cardlab.learner.first_answer import First, Outcome
from cardlab.learner.progress_format import FORMAT, Entry, LabWork, Progress, Tally, to_stored
from cardlab.learner.resets import ClearedTicks
from cardlab.storage.locks import locked
from cardlab.storage.versioned import NewerFormat, cause_of_failure, set_aside

NAME = "progress.json"

LabStep: TypeAlias = Literal["right", "wrong", "hint", "solution"]
_FAILED = "failed the check"  # stands for any wrong answer in a lab


class Ledger(Protocol):
    """A table notes here what the learner does. It is an `OwnLedger` or a `ScratchLedger`."""

    counts: bool  # whether the answers are a learner's work

    def load(self) -> Progress: ...

    @property
    def note(self) -> Callable[..., Progress]: ...


class ScratchLedger:
    """This ledger is for play that is no learner's work. It lists changes, and stores none."""

    counts = False

    def __init__(self) -> None:
        self.changes: list[dict[str, Any]] = []

    def load(self) -> Progress:
        return Progress()

    def note(self, _exercise_id: str, **change: Any) -> Progress:
        self.changes.append(change)
        return Progress()


class OwnLedger(ABC):
    """This ledger is a learner's own, wherever it is kept."""

    counts = True

    @abstractmethod
    def load(self) -> Progress: ...

    @abstractmethod
    def _change(self, edit: Callable[[Progress], None]) -> Progress: ...

    def note(
        self,
        exercise_id: str,
        *,
        solved: bool = False,
        attempts: int = 0,
        hints: int = 0,
        mistakes: Iterable[str] = (),
        wrong: Sequence[str] = (),
        step: int = 0,
        outcome: Outcome = "",
        rules: Iterable[str] = (),
        keeps_place: bool = False,  # in the course, as after a card played on the first screen
    ) -> Progress:
        """Add to the counts. The last three become the `First` fact, unless that is settled."""

        def add(progress: Progress) -> None:
            entry = progress.exercises.setdefault(exercise_id, Entry())
            entry.solved |= solved
            entry.add(attempts, hints, mistakes, wrong)
            entry.first = entry.first.after(step, outcome, wrong[0] if wrong else "", rules)
            progress.last = (keeps_place and progress.last) or exercise_id

        return self._change(add)

    def note_puzzle(self, rule: str, grade: int, is_right: bool, name: str = "") -> Progress:
        """Count a puzzle. One that can be dealt again has a `name`, and counts only once."""

        def add(progress: Progress) -> None:
            if name in progress.puzzles:
                return
            progress.practice.setdefault(rule, Tally()).add(grade, is_right)
            if name:
                outcome: Outcome = "right" if is_right else "wrong"
                progress.puzzles[name] = First().after(0, outcome, "", [rule])

        return self._change(add)

    def note_lab_step(self, task_id: str, step: LabStep, code: str = "") -> Progress:
        """Note a check or some help. Running a solved task again counts only with new `code`."""
        now = datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")

        def add(progress: Progress) -> None:
            entry = progress.exercises.setdefault(task_id, Entry())
            work = progress.labs.setdefault(task_id, LabWork())
            if step == "solution":
                work.solution_at = work.solution_at or now
            if entry.solved and code in ("", work.code):
                return
            if step == "right":
                entry.solved, work.solved_at = True, work.solved_at or now
                work.code, work.code_at = (code, now) if code else (work.code, work.code_at)
            if step == "right" or step == "wrong":
                wrong = [_FAILED] if step == "wrong" else []
                entry.add(1, 0, (), wrong)
                entry.first = entry.first.after(0, step, "".join(wrong), ())
            else:
                entry.add(0, 1, (), ())
                entry.first = entry.first.after(1, "shown" if step == "solution" else "", "", ())

        return self._change(add)


class ProgressFile(OwnLedger):
    """This keeps one folder's progress. What goes wrong is told in `problem`, and not raised."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / NAME
        self._cleared = ClearedTicks(folder)

    def peek(self) -> Progress:
        """Read the file, and leave the folder as it is even if the file is damaged."""
        try:
            return self._read()
        except (OSError, NewerFormat) as error:
            return self._not_kept(error)
        except ValueError:
            return Progress(problem=say(N_("{file} is damaged."), file=self.path))

    def load(self) -> Progress:
        """Read the file in order to go on working. A damaged one is set aside."""
        progress = self.peek()
        if progress.problem:
            return self._change(None)
        if not os.access(self.path.parent, os.W_OK):
            progress.problem = _not_kept(_("the folder is read-only"))
        return progress

    def reset(self, ids: Iterable[str]) -> Progress:
        """Mark exercises as not solved. Their attempts, hints and mistakes did happen, and stay."""

        def clear(progress: Progress) -> None:
            ticked = {each for each in ids if progress.solved([each])}
            if ticked:
                self._cleared.add(ticked)
            for each in ticked:
                progress.exercises[each].solved = False

        return self._change(clear)

    def undo_reset(self, ids: Iterable[str]) -> Progress:
        def tick(progress: Progress) -> None:
            for each in self.cleared(progress, ids):
                progress.exercises[each].solved = True

        return self._change(tick)

    def cleared(self, progress: Progress, ids: Iterable[str]) -> set[str]:
        """Return those of `ids` that a reset has cleared, and that are not solved again."""
        once_ticked = self._cleared.read() & {*ids} & progress.exercises.keys()
        return {each for each in once_ticked if not progress.solved([each])}

    def rename(self, name: str) -> Progress:
        return self._change(lambda progress: setattr(progress, "name", name))

    def rewrite(self, change: Callable[[Progress], Progress]) -> Progress:
        """Store what `change` makes of the progress. If it raises an error, nothing is stored."""
        return self._change(lambda old: vars(old).update(vars(change(old)), problem=old.problem))

    def set_aside_notices(self) -> list[str]:
        """Return a notice for each damaged file, for as long as it lies in the folder."""
        return [*map(_was_damaged, sorted(self.path.parent.glob("progress-damaged-*.json")))]

    def _change(self, edit: Callable[[Progress], None] | None) -> Progress:
        try:
            with locked(self.path):
                try:
                    progress = self._read()
                except ValueError:
                    progress = Progress(problem=_was_damaged(set_aside(self.path)))
                if edit:
                    edit(progress)
                    progress.source = progress.source or secrets.token_hex(8)
                    FORMAT.write(self.path, to_stored(progress))
                return progress
        except (OSError, NewerFormat) as error:
            return self._not_kept(error)

    def _read(self) -> Progress:
        try:
            return Progress(**vars(FORMAT.read(self.path)))
        except FileNotFoundError:
            return Progress()

    def _not_kept(self, error: OSError | NewerFormat) -> Progress:
        is_read_only = isinstance(error, OSError) and not os.access(self.path.parent, os.W_OK)
        cause = _("the folder is read-only") if is_read_only else cause_of_failure(error)
        return Progress(problem=_not_kept(cause))


def _was_damaged(path: Path) -> str:
    problem = N_("Your progress file was damaged, so a new one was begun. The old one is {file}.")
    return say(problem, file=path.name)


def _not_kept(cause: str) -> str:
    return say(N_("Your progress is not kept: {cause}. The lessons still work."), cause=cause)
