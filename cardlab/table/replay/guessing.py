"""The questions of a replay. In "guess the move", every way forward stops at the next one."""

from collections import Counter
from dataclasses import replace
from functools import partial

from cardlab.course.annotated.game_questions import is_missed
from cardlab.course.annotated.one_seat import exercise_for_seat
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.exercise import Exercise
from cardlab.language import _
from cardlab.learner.progress import ScratchLedger
from cardlab.records.record import Question
from cardlab.records.tree import Moment
from cardlab.table.controls import Action
from cardlab.table.exercises.controller import Surroundings
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.notes import Status
from cardlab.table.replay.replaying import Replaying
from cardlab.table.replay.status import cannot_be_asked, status_of
from cardlab.table.replay.viewpoint import Viewpoint


class Guessing:
    def __init__(self, replay: Replaying, viewpoint: Viewpoint) -> None:
        self._replay, self._viewpoint = replay, viewpoint
        self.is_on = False
        self._asked: Counter[Moment] = Counter()
        self._own_choice: int | None = None  # the seat that guessing took, from all hands

    def first_unanswered(self, target: Moment) -> Moment | None:
        """Return where the way from the start to `target` must stop."""
        way = target.past() if self.is_on else []
        return next((each for each in way if self._asked[each] < len(each.note.questions)), None)

    def actions(self) -> list[Action]:
        replay = self._replay
        if replay.moment.note.questions:
            return [Action("ask", _("Try the question"), self.ask)]
        if coming := self.first_unanswered(replay.moment.last):
            return [Action("next-question", _("To the next question"), partial(replay.go, coming))]
        return []

    def tools(self, is_unfolded: bool) -> list[Action]:
        """Guessing begins at the start of the game, so there it is offered without being sought."""
        if self.is_on:
            return [Action("guess", _("Stop guessing"), self._stop)]
        if self._replay.moment.parent and not is_unfolded:
            return []
        has_questions = any(each.note.questions for each in self._replay.root.last.past())
        return [Action("guess", _("Guess the move"), self._start)] if has_questions else []

    def ask(self) -> None:
        moment = self._replay.moment
        question = moment.note.questions[self._asked[moment] % len(moment.note.questions)]
        self._asked[moment] += 1
        self._viewpoint.before_asking(moment, question, partial(self._put, moment, question))

    def _put(self, moment: Moment, question: Question) -> None:
        replay = self._replay
        try:
            with question.ask.blamed():
                exercise = self._exercise(moment, question)
        except ValueError as error:
            replay.tell(cannot_be_asked(str(error), replay.viewer))
            return
        onward = Action("onward", _("Go on"), partial(self._go_on, moment, exercise), is_main=True)
        around = Surroundings(onward, leave=replay.step_aside())
        controller_for(exercise, replay.display, ScratchLedger(), around).restart()

    def _exercise(self, moment: Moment, question: Question) -> Exercise:
        replay = self._replay
        if replay.viewer is None:
            exercise = exercise_in_game(replay.record, moment, question)
        else:
            exercise = exercise_for_seat(replay.record, moment, question, replay.unfolded)
        exercise.prove()
        return replace(exercise, comments={moment.state: _(replay.commentary.note(moment).comment)})

    def _start(self) -> None:
        self.is_on, self._own_choice, root = True, None, self._replay.root
        self._asked.clear()
        self._sit_for_the_next(root)
        text = _("Step through the game. It stops at each question.")
        story = _(self._replay.commentary.note(root).comment)
        self._replay.go(root, Status(text, "shown", _("Guess the move"), story))

    def _stop(self) -> None:
        self.is_on = False
        self._replay.tell(None)

    def _go_on(self, moment: Moment, exercise: Exercise) -> None:
        self._sit_for_the_next(moment)
        played, notice = next(iter(moment.children), moment), None
        if is_missed(exercise, moment):
            notice = status_of(self._replay.commentary, played, is_missed=True)
        self._replay.go(played, notice)

    def _sit_for_the_next(self, moment: Moment) -> None:
        """Hands that a question hides must not be seen on the way to it.

        Someone who has chosen a seat keeps it.
        """
        replay, coming = self._replay, self.first_unanswered(moment.last)
        seat = coming.state.turn if coming and replay.record.hidden else None
        if seat is not None and replay.viewer in (None, self._own_choice):
            self._own_choice = seat
            replay.sit(seat)
