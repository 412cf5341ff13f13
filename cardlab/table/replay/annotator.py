"""Writing on a replay. Comment, mark, side line and question all belong to the move on show."""

from dataclasses import replace
from functools import partial

from cardlab.cards import in_order
from cardlab.course.annotated.game_questions import proved
from cardlab.draw.hands import spots_on_faces
from cardlab.draw.scene import Spot
from cardlab.language import _
from cardlab.records.record import MARKS
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError
from cardlab.table.controls import Action, Input, choice, group
from cardlab.table.notes import Status
from cardlab.table.replay.question_form import QuestionForm
from cardlab.table.replay.replaying import Replaying
from cardlab.table.replay.status import cannot_be_asked
from cardlab.table.replay.viewpoint import Viewpoint
from cardlab.table.screen import Screen


class Annotator:
    def __init__(self, replay: Replaying, viewpoint: Viewpoint) -> None:
        self._replay, self._viewpoint = replay, viewpoint
        self.is_on = False
        self._comment = ""  # as it was typed
        self._question: QuestionForm | None = None

    def follow(self) -> None:
        """Take note that the replay has gone to another moment."""
        if self.is_on:
            self._comment = self._replay.commentary.note(self._replay.moment).comment
            self._question = None

    def dress(self, screen: Screen) -> Screen:
        replay, moment = self._replay, self._replay.moment
        if self._question:
            return self._question.dress(screen)
        if replay.commentary.is_folded(moment):
            fields, spots, advice = [], [], _("Show the note to change it.")
        else:
            fields, spots = self._fields(moment), spots_on_faces(screen.scene)
            advice = _("Click a card to highlight it.")
        heading = replay.commentary.move(moment) if moment.parent else screen.status.heading
        return replace(
            screen,
            status=replay.notice or Status(advice, heading=heading),
            spots=spots,
            chosen=frozenset(spot.key for spot in spots if spot.cards[0] in moment.note.look),
            actions=[*self._actions(moment), *screen.actions],
            tools=[*screen.tools[:1], Action("done", _("Done"), self._finish), *screen.tools[1:]],
            aside=group("notes", *fields, screen.aside),
        )

    def highlight(self, spot: Spot) -> None:
        replay = self._replay
        self._annotate(look=in_order({*replay.moment.note.look} ^ {*spot.cards}))
        replay.refresh()

    def _fields(self, moment: Moment) -> list[Input]:
        comment = Input("comment", _("Comment"), "lines", self._comment, self._write_comment)
        if not moment.parent:
            return [replace(comment, placeholder=_("The story of the game"))]
        marks = [
            (_("No mark"), ""),
            *((f"{mark}  {_(word)}", mark) for mark, word in MARKS.items()),
        ]
        return [
            replace(comment, placeholder=_("Why was this move made?")),
            choice("mark", _("Mark"), marks, moment.note.mark, self._write_mark),
        ]

    def _actions(self, moment: Moment) -> list[Action]:
        actions = []
        if not moment.children and not moment.state.is_over:
            add = partial(self._play_for_all, moment)
            actions.append(Action("add-moves", _("Add moves"), add, is_main=True))
        if before := moment.parent:
            actions.append(
                Action("side-line", _("Side line…"), partial(self._play_for_all, before))
            )
            is_in_doubt = before.state.is_partial and before.state.view().doubt
            if not moment.starts_side and (before.note.questions or not is_in_doubt):
                label = _("Edit the question…") if before.note.questions else _("Question…")
                actions.append(
                    Action("question", label, partial(self._edit_question, moment, before))
                )
            if not self._replay.commentary.is_folded(moment):  # a side line would take its place
                actions.append(Action("delete", _("Delete"), partial(self._delete, moment, before)))
        return actions

    def _play_for_all(self, start: Moment) -> None:
        self._viewpoint.require(None, partial(self._replay.play_on, start, None))

    def _edit_question(self, answer: Moment, moment: Moment) -> None:
        """The form lists the moves of the hand that is asked, and all that is written so far."""

        def open_form() -> None:
            self._question = QuestionForm(self._replay, moment, self._close_question)
            self._replay.refresh()

        risks = (self._viewpoint.risk_of(moment, question) for question in moment.note.questions)
        is_written = self._replay.commentary.is_folded(answer) or any(risks)
        self._viewpoint.require(None if is_written else moment.state.turn, open_form)

    def _close_question(self) -> None:
        self._question = None
        self._replay.refresh()

    def _annotate(self, **parts: object) -> None:
        """What is written from a seat stays open to it. A folded note is never written over."""
        replay = self._replay
        if not replay.commentary.is_folded(replay.moment):
            replay.unfolded.add([replay.moment])
            replay.study.annotate(replay.moment, **parts)

    def _write_comment(self, comment: str) -> None:
        self._comment = comment
        self._annotate(comment=comment)
        self._replay.tell(None)

    def _write_mark(self, mark: str) -> None:
        self._annotate(mark=mark)
        self._replay.tell(self._spoilt_question())

    def _spoilt_question(self) -> Status | None:
        """Marks say which moves answer a question, so a new one may leave it with no answer."""
        replay = self._replay
        if not (before := replay.moment.parent):
            return None
        try:
            for question in before.note.questions:
                proved(replay.record, before, question)
        except TextError as error:
            return cannot_be_asked(error.cause, replay.viewer)
        return None

    def _delete(self, moment: Moment, before: Moment) -> None:
        def delete() -> None:
            self._replay.study.prune(before, moment)
            self._replay.go(before)

        text = _("All that follows it goes too.")
        self._replay.display.confirm(_("Delete this move?"), text, _("Yes, delete it"), delete)

    def _finish(self) -> None:
        self.is_on = False
        self._replay.tell(None)
