"""The first screen's table shows one short exercise at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cardlab.course.exercises.exercise import Exercise
from cardlab.language import _
from cardlab.learner.progress import ProgressFile
from cardlab.learner.progress_format import Progress
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.exercises.controller import Surroundings
from cardlab.table.exercises.kinds import controller_for


class _TasteLedger:
    """It keeps the answers, and leaves Continue where it was."""

    counts = True

    def __init__(self, file: ProgressFile) -> None:
        self._file = file

    def load(self) -> Progress:
        return self._file.load()

    def note(self, exercise_id: str, **change: Any) -> Progress:
        return self._file.note(exercise_id, keeps_place=True, **change)


def offer_tastes(tastes: Sequence[Exercise], display: Display) -> None:
    """Begin with the first that is not solved. The ways beside the table are the main buttons."""
    ledger = _TasteLedger(display.learner.progress)

    def show(place: int) -> None:
        another = Action("onward", _("Try another"), partial(show, (place + 1) % len(tastes)))
        around = Surroundings(onward=another, may_redo=True)
        controller_for(tastes[place], display, ledger, around).restart()

    done = ledger.load()
    show(next((place for place, each in enumerate(tastes) if not done.solved([each.id])), 0))
