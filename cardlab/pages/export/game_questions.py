"""The questions of an exported game are recorded as trees, like the exercises of a lesson."""

from collections.abc import Iterable

from cardlab.course.annotated.answers import stated_answer
from cardlab.course.annotated.one_seat import exercise_for_seat, why_not_for
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.game.thinking import Thinking, in_turn
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.tree import TooLarge, record_tree
from cardlab.pages.notebooks.notebook import Json
from cardlab.records.record import Question, Record
from cardlab.records.tree import Moment

MOST_TRIED = 60  # questions of one page, since each takes a moment to record


class Questions:
    """One that has no tree gives its hints and its answer to read."""

    def __init__(self, frames: Frames) -> None:
        self._frames, self._tried = frames, 0
        self.trees: list[Json] = []
        self.to_read: list[Json] = []

    def add(
        self, record: Record, moment: Moment, question: Question, seats: Iterable[int]
    ) -> Thinking[Json]:
        exercise = exercise_in_game(record, moment, question)
        asked: Json = {
            "prompt": exercise.prompt,
            "seat": moment.state.turn if record.hidden else None,
            "risks": {seat: why_not_for(seat, record, moment, question) for seat in seats},
        }
        self._tried += 1
        if self._tried <= MOST_TRIED:
            try:
                for_a_seat = exercise_for_seat(record, moment, question)
                return asked | (yield from self._trees(exercise, for_a_seat))
            except TooLarge:
                pass
        answer = "\n".join(filter(None, [stated_answer(exercise, moment), exercise.lesson]))
        self.to_read.append({"hints": exercise.hints, "answer": answer})
        return asked | {"to_read": len(self.to_read) - 1}

    def _trees(self, exercise: Exercise, for_a_seat: Exercise) -> Thinking[Json]:
        """A seat needs a tree of its own only where a folded note would explain a move."""
        kinds = [exercise] if _reasons(exercise) == _reasons(for_a_seat) else [exercise, for_a_seat]
        first = len(self.trees)
        self.trees += yield from in_turn(record_tree(each, self._frames) for each in kinds)
        return {"tree": first, "folded_tree": len(self.trees) - 1}


def _reasons(exercise: Exercise) -> object:
    return exercise.explanations if isinstance(exercise, Challenge) else ()
