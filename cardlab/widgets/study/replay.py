"""The table as a replay: a place in a tree of moves, and the ways to move through it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

from cardlab.course.authoring import exercise_in_game
from cardlab.course.commentary import Commentary, ends_stage, instead, pause_after, round_titles
from cardlab.draw.scene import Beat
from cardlab.game import Move, State
from cardlab.language import N_, _, say
from cardlab.records.record import BAD_MARKS, GOOD_MARKS, Record
from cardlab.records.saved_games import Study
from cardlab.records.tree import Moment
from cardlab.widgets import score_sheet
from cardlab.widgets.exercises import controller_for
from cardlab.widgets.screen import Action, Screen, Status, Step
from cardlab.widgets.study.annotator import Annotator
from cardlab.widgets.study.guessing import Guessing
from cardlab.widgets.study.move_list import MoveList
from cardlab.widgets.study.save_form import SaveForm
from cardlab.widgets.study.transport import Transport
from cardlab.widgets.study.what_if import WhatIf
from cardlab.widgets.table import Table


class Replay:
    def __init__(
        self,
        table: Table,
        study: Study,
        leave: Action | None = None,
        *,
        index: int = 0,
        viewer: int | None = None,
    ) -> None:
        self.table, self.study, self._leave = table, study, leave
        self.kit = kit = table.new_kit()
        self._titles = round_titles(study.rounds)
        self._transport = Transport(
            kit,
            study.rounds[0].start.rules,
            _round_names(study.rounds),
            self._press,
            self._go_to_move,
            self._see_as,
            self._open,
        )
        self.moves = MoveList(kit, self._go_to_move)
        self._annotator = Annotator(self)
        self._guessing = Guessing()
        self._is_playing = self._shows_sheet = False
        self._warning: Status | None = None
        self.notice: Status | None = None  # stands in for the comment, until the next step
        self.index, self.viewer, self.moment = index, viewer, study.root(index)
        self.refresh()

    @property
    def record(self) -> Record:
        return self.study.rounds[self.index]

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def commentary(self) -> Commentary:
        return Commentary(self.record, self.viewer)

    def go(self, target: Moment, notice: Status | None = None) -> None:
        if waiting := self._guessing.first_unanswered(target):
            self.moment = waiting
            self._ask()
            return
        is_next = target.parent is self.moment
        self.moment, self.notice, self._shows_sheet = target, notice, False
        self._is_playing &= is_next and bool(target.children)
        self._annotator.follow()
        beats = self.commentary.beats(target)
        screen = self._screen(beats[-1])
        beats = beats if is_next else [Beat(screen.scene, 0.15)]
        pace = 1 / self._transport.speed
        self.table.show(screen, [Step(beat.hurried(pace), screen.status) for beat in beats])

    def refresh(self) -> None:
        self.table.show(self._screen(self.commentary.beats(self.moment)[-1]))

    def tell(self, notice: Status) -> None:
        self.notice, self._is_playing = notice, False
        self.refresh()

    def play_on(self, start: Moment, seat: int | None) -> None:
        def keep(moves: list[Move]) -> None:
            size = sum(1 for _each in start.walk())
            try:
                first = start.graft(moves)
            except ValueError as error:
                self.tell(Status(str(error), "wrong"))
                return
            self.study.is_changed |= sum(1 for _each in start.walk()) > size
            self.go(first)

        self._is_playing, names = False, self.commentary.names
        shows_all = seat is None or self.viewer is None
        WhatIf(self.table, start.state, names, seat, shows_all, keep, self._way_back())

    def annotate(self) -> None:
        self._is_playing, self._guessing, self.viewer = False, Guessing(), None
        self._annotator.is_on = True
        self.go(self.moment)

    def _way_back(self) -> Action:
        return Action(_("Back to the replay"), self.refresh)

    def _line(self) -> list[Moment]:
        return [*self.moment.past(), *self.moment.onward()]

    def _press(self, button: str) -> None:
        self._is_playing = button == "play" and not self._is_playing
        past, onward = self.moment.past()[-2::-1], self.moment.onward()
        if button == "play" and not self._is_playing:
            self.refresh()
            return
        way = past if button in ("first", "stage-back", "back") else onward
        if button.startswith("stage"):
            way = [*filter(ends_stage, way), *way[-1:]]
        if way:
            self.go(way[-1 if button in ("first", "last") else 0])
        else:
            self._is_playing = False
            self.refresh()

    def _go_to_move(self, count: int) -> None:
        self._is_playing, line = False, self._line()
        self.go(line[min(count, len(line) - 1)])

    def _see_as(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.refresh()

    def _open(self, index: int) -> None:
        self.index = index
        if (self.viewer or 0) >= len(self.record.start.hands):
            self.viewer = None
        self.go(self.study.root(index))

    def _what_if(self) -> None:
        if self.state.turn is None:
            self.tell(Status(_("The round is over here. Go back a move or more first."), "shown"))
        else:
            is_seated = self.viewer is not None and self.viewer >= 0
            self.play_on(self.moment, self.viewer if is_seated else self.state.turn)

    def _toggle_guessing(self) -> None:
        self._guessing, root = Guessing(is_on=not self._guessing.is_on), self.study.root(self.index)
        if self._guessing.is_on:
            self._sit_for_the_question(root)
            text = _("The game will stop at each question. Step through it, or click “Play”.")
            self.go(root, Status(text, "shown", _("Guess the move"), _(root.note.comment)))
        else:
            self.viewer, self.notice = None, None
            self.refresh()

    def _sit_for_the_question(self, moment: Moment) -> None:
        if self.record.hidden and (coming := self._guessing.first_unanswered(moment.last)):
            self.viewer = coming.state.turn

    def _ask(self) -> None:
        moment, self._is_playing, self.notice = self.moment, False, None
        question = self._guessing.take(moment)

        def go_on() -> None:
            self._sit_for_the_question(moment)
            self.go(next(iter(moment.children), moment))

        try:
            with question.ask.blamed():
                exercise = exercise_in_game(self.record, moment, question)
                exercise.prove()
        except ValueError as error:
            self.tell(Status(str(error), "wrong", _("This question cannot be asked")))
            return
        exercise = replace(exercise, comments={moment.state: _(moment.note.comment)})
        controller_for(exercise, self.table, Action(_("Go on"), go_on, True), self._way_back())

    def _toggle_sheet(self) -> None:
        self._shows_sheet = not self._shows_sheet
        self.refresh()

    def _save(self) -> None:
        def done(notice: Status) -> None:
            self.table.close_form()
            self._titles = round_titles(self.study.rounds)
            self.tell(notice)

        self._is_playing = False
        self.refresh()
        self.table.open_form(lambda kit: SaveForm(kit, self.study, done, self.table.close_form).box)

    def _close(self, leave: Action) -> None:
        if self.study.is_changed and (self._warning is None or self.notice is not self._warning):
            text = say(N_("Click “{button}” again to drop them."), button=leave.label)
            self._warning = Status(text, "wrong", _("Your changes are not saved"))
            self.tell(self._warning)
            return
        leave.run()
        self.table.drop_kit(self.kit)

    def _screen(self, beat: Beat) -> Screen:
        line, at, commentary = self._line(), len(self.moment.past()) - 1, self.commentary
        self._transport.show_round(self.index, commentary.names, self.viewer)
        self._transport.show(self.state.rules, at, len(line) - 1, self._is_playing)
        self.moves.show(line, at, commentary, self._guessing.is_on or self.viewer is not None)
        screen = Screen(
            scene=beat.scene,
            prompt=self._titles[self.index],
            status=self.notice or self._status(),
            actions=self._actions(),
            tools=self._tools(),
            note="".join(f"<p>{escape(str(error))}</p>" for error in self.study.errors[:20]),
            sheet=score_sheet.of_round(self.state, commentary.names) if self._shows_sheet else "",
            bar=self._transport.box,
            aside=self.moves.box,
            then=self._next_by_itself(),
            is_unsaved=self.study.is_changed,
        )
        return self._annotator.dress(screen) if self._annotator.is_on else screen

    def _status(self) -> Status:
        words, mark = self.commentary.words(self.moment), self.moment.note.mark
        status = Status(words.text, "plain", words.heading, words.details)
        if mark in GOOD_MARKS + BAD_MARKS:
            return replace(status, tone="good" if mark in GOOD_MARKS else "wrong")
        return status

    def _next_by_itself(self) -> tuple[float, Callable[[], None]] | None:
        if not self._is_playing:
            return None
        return pause_after(self.moment) / self._transport.speed, partial(
            self.go, self.moment.children[0]
        )

    def _actions(self) -> list[Action]:
        moment, actions = self.moment, []
        fork = next((each for each in moment.past() if each.starts_side), None)
        if fork:
            actions.append(
                Action(_("Back to the main line"), partial(self.go, fork.others[0]), True)
            )
        elif coming := self._guessing.first_unanswered(moment.last):
            actions.append(Action(_("To the next question"), partial(self.go, coming), True))
        for other in moment.others:
            if not (fork and other is fork.others[0]):
                actions.append(Action(instead(other), partial(self.go, other)))
        if moment.note.questions and not self._annotator.is_on:
            actions.append(Action(_("Try the question"), self._ask))
        if self.state.is_over:
            label = _("Back to the table") if self._shows_sheet else _("Score sheet")
            actions.append(Action(label, self._toggle_sheet))
            if not fork and self.index + 1 < len(self.study.rounds):
                actions.append(Action(_("Next round"), partial(self._open, self.index + 1), True))
        return actions

    def _tools(self) -> list[Action]:
        tools = [Action(_("Save…"), self._save, self.study.is_changed)]
        if not self._annotator.is_on:
            tools[:0] = Action(_("What if?"), self._what_if), Action(_("Annotate"), self.annotate)
            root = self.study.root(self.index)
            if any(each.note.questions for each in (root, *root.onward())):
                label = _("Stop guessing") if self._guessing.is_on else _("Guess the move")
                tools.append(Action(label, self._toggle_guessing))
        if self._leave:
            tools.append(Action(self._leave.label, partial(self._close, self._leave)))
        return tools


def _round_names(rounds: list[Record]) -> list[str]:
    """A drop-down needs labels that differ, and a file may hold several first rounds."""
    if [record.round for record in rounds] == [*range(1, len(rounds) + 1)]:
        return [say(N_("Round {number}"), number=record.round) for record in rounds]
    return [f"{number}. {title}" for number, title in enumerate(round_titles(rounds), 1)]
