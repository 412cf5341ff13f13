"""Writing on a replay. Comment, mark, side line and question all belong to the move on show."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ipywidgets import Box, Dropdown, Textarea

from cardlab.cards import in_order
from cardlab.course.annotated.game_questions import proved
from cardlab.draw.hands import spots_on_faces
from cardlab.draw.scene import Spot
from cardlab.language import _
from cardlab.records.record import MARKS
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError
from cardlab.table.screen import Action, Screen, Status
from cardlab.widgets.study.question_form import QuestionForm
from cardlab.widgets.study.status import cannot_be_asked

if TYPE_CHECKING:
    from cardlab.widgets.study.replay import Replay


class Annotator:
    def __init__(self, replay: "Replay") -> None:
        self._replay, kit = replay, replay.kit
        self.is_on = False
        self._comment = kit.field(Textarea, self._write, _("Comment"))
        marks = [
            (_("No mark"), ""),
            *((f"{mark}  {_(word)}", mark) for mark, word in MARKS.items()),
        ]
        self._mark = kit.field(Dropdown, self._write, _("Mark"), options=marks)
        self._box = kit.make(Box, "cardlab-notes")
        self._question = QuestionForm(kit, replay)

    def follow(self) -> None:
        """The replay has gone to another moment."""
        if self.is_on:
            moment = self._replay.moment
            note = self._replay.commentary.note(moment)
            self._question.is_open = False
            with self._replay.kit.filling():
                self._comment.value, self._mark.value = note.comment, note.mark
            about = _("Why was this move made?") if moment.parent else _("The story of the game")
            self._comment.placeholder = about

    def dress(self, screen: Screen) -> Screen:
        replay, moment = self._replay, self._replay.moment
        if self._question.is_open:
            return self._question.dress(screen)
        if replay.commentary.is_folded(moment):
            fields, spots, advice = [], [], _("Show the note to change it.")
        else:
            fields = [self._comment, self._mark] if moment.parent else [self._comment]
            spots, advice = spots_on_faces(screen.scene), _("Click a card to highlight it.")
        self._box.children = *fields, replay.moves.box
        heading = replay.commentary.move(moment) if moment.parent else screen.status.heading
        return replace(
            screen,
            status=replay.notice or Status(advice, heading=heading),
            spots=spots,
            chosen=frozenset(spot.key for spot in spots if spot.cards[0] in moment.note.look),
            on_spot=self._highlight,
            actions=[*self._actions(moment), *screen.actions],
            tools=[Action(_("Done"), self._finish), *screen.tools],
            aside=self._box,
        )

    def _actions(self, moment: Moment) -> list[Action]:
        actions = []
        if not moment.children and not moment.state.is_over:
            actions.append(Action(_("Add moves"), partial(self._play_for_all, moment), True))
        if before := moment.parent:
            actions.append(Action(_("Side line…"), partial(self._play_for_all, before)))
            if not moment.starts_side:
                label = _("Edit the question…") if before.note.questions else _("Question…")
                actions.append(Action(label, partial(self._open_question, moment, before)))
            if not self._replay.commentary.is_folded(moment):  # a side line would take its place
                actions.append(Action(_("Delete"), partial(self._delete, moment, before)))
        return actions

    def _play_for_all(self, start: Moment) -> None:
        self._replay.viewpoint.require(None, partial(self._replay.play_on, start, None))

    def _open_question(self, answer: Moment, moment: Moment) -> None:
        """The form lists the moves of the hand that is asked, and all that is written so far."""
        viewpoint = self._replay.viewpoint
        risks = (viewpoint.risk_of(moment, question) for question in moment.note.questions)
        is_written = self._replay.commentary.is_folded(answer) or any(risks)
        needed = None if is_written else moment.state.turn
        viewpoint.require(needed, partial(self._question.open, moment))

    def _annotate(self, **parts: object) -> None:
        """What is written from a seat stays open to it. A folded note is never written over."""
        replay = self._replay
        if not replay.commentary.is_folded(replay.moment):
            replay.viewpoint.unfolded.add([replay.moment])
            replay.study.annotate(replay.moment, **parts)

    def _write(self) -> None:
        is_marked_anew = self._mark.value != self._replay.moment.note.mark
        self._annotate(comment=self._comment.value, mark=self._mark.value)
        self._replay.tell(self._spoilt_question() if is_marked_anew else None)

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

    def _highlight(self, spot: Spot) -> None:
        replay = self._replay
        self._annotate(look=in_order({*replay.moment.note.look} ^ {*spot.cards}))
        replay.refresh()

    def _delete(self, moment: Moment, before: Moment) -> None:
        def delete() -> None:
            self._replay.study.prune(before, moment)
            self._replay.go(before)

        text = _("All that follows it goes too.")
        self._replay.table.confirm(_("Delete this move?"), text, _("Yes, delete it"), delete)

    def _finish(self) -> None:
        self.is_on = False
        self._replay.tell(None)
