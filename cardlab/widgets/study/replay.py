"""The table as a replay: a place in a tree of moves, and the ways to move through it."""

from collections.abc import Callable
from functools import partial
from html import escape
from itertools import islice

from cardlab.course import score_sheet
from cardlab.course.annotated.commentary import Commentary, instead, pause_after, round_titles
from cardlab.course.annotated.match_totals import standings
from cardlab.draw.scene import Beat, Scene
from cardlab.game import ONLOOKER, Move, seats_from
from cardlab.language import _
from cardlab.learner.drafts import DraftKeeper
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.records.tree import Moment
from cardlab.table.screen import Action, Screen, Status, Step
from cardlab.widgets.review import review_action
from cardlab.widgets.study.annotator import Annotator
from cardlab.widgets.study.coaching import Coaching
from cardlab.widgets.study.drafting import Drafting
from cardlab.widgets.study.guessing import Guessing
from cardlab.widgets.study.move_list import MoveList
from cardlab.widgets.study.save_form import SaveForm
from cardlab.widgets.study.status import status_of
from cardlab.widgets.study.transport import STEPS_BACK, Transport
from cardlab.widgets.study.viewpoint import Viewpoint
from cardlab.widgets.study.what_if import WhatIf
from cardlab.widgets.table import Table

MOST_ERRORS = 20  # on show; `cardlab check` lists all


class Replay:
    def __init__(
        self,
        table: Table,
        study: Study,
        leave: Action | None = None,
        *,
        index: int = 0,
        viewer: int | None = None,
        edit: Action | None = None,
        keeper: DraftKeeper | None = None,
    ) -> None:
        self.table, self.study, self._leave, self._edit = table, study, leave, edit
        self.index, self.moment = index, study.root(index)
        self.viewpoint = Viewpoint(self, viewer)
        self.viewpoint.follow_round()
        self.notice: Status | None = None  # stands in for the comment, until the next step
        self._is_playing = self._shows_sheet = False
        self.kit = kit = table.new_kit()
        handlers = self._press, self._go_to_move, self.viewpoint.choose, self._open
        self._transport = Transport(kit, study.rounds[0].start.rules, *handlers)
        self._transport.list_rounds(study.rounds)
        self.moves = MoveList(kit, self._go_to_move)
        self._annotator, self._guessing = Annotator(self), Guessing(self)
        self._coaching, self.drafting = Coaching(self), Drafting(self, keeper)
        self.refresh()

    @property
    def record(self) -> Record:
        return self.study.rounds[self.index]

    @property
    def root(self) -> Moment:
        return self.study.root(self.index)

    @property
    def viewer(self) -> int | None:
        return self.viewpoint.viewer

    @property
    def commentary(self) -> Commentary:
        return Commentary(self.record, self.viewer, unfolded=self.viewpoint.unfolded)

    def go(self, target: Moment, notice: Status | None = None) -> None:
        """The next move is played out. To any other, the cards just slide."""
        is_next, waiting = target.parent is self.moment, self._guessing.first_unanswered(target)
        self.moment, self.notice, self._shows_sheet = waiting or target, notice, False
        if waiting:
            self._guessing.ask()
            return
        self._is_playing &= is_next and bool(target.children)
        self._annotator.follow()
        self._coaching.follow()
        beats, pace = self.commentary.beats(target), 1 / self._transport.speed
        screen = self._screen(beats[-1].scene)
        beats = beats if is_next else [Beat(screen.scene, 0.15)]
        self.table.show(screen, [Step(beat.hurried(pace), screen.status) for beat in beats])

    def refresh(self) -> None:
        hinted = frozenset() if self._annotator.is_on else self._coaching.marked()
        self.table.show(self._screen(self.commentary.beats(self.moment, hinted)[-1].scene))

    def tell(self, notice: Status | None) -> None:
        self.notice, self._is_playing = notice, False
        self.refresh()

    def show_afresh(self) -> None:
        """Show the same moment, now that more or less of it may be seen."""
        self._annotator.follow()
        self._coaching.follow()
        self.tell(None)

    def see_as(self, viewer: int | None) -> None:
        self.viewpoint.sit(viewer)
        self._leave_hidden_line()
        self.show_afresh()

    def step_aside(self) -> Action:
        """For another use of the table, which is given the way back."""
        self.notice, self._is_playing = None, False
        return Action(_("Back to the replay"), self.refresh)

    def play_on(self, start: Moment, seat: int | None) -> None:
        def keep(moves: list[Move]) -> None:
            try:
                self.go(self.viewpoint.graft(start, moves))
            except ValueError as error:
                note([])
                self.tell(Status(str(error), "wrong"))

        note = partial(self.drafting.keeper.keep_with, start)
        names, shows_all = self.commentary.names, seat is None or self.viewer is None
        WhatIf(self.table, start.state, names, seat, shows_all, keep, self.step_aside(), note)

    def annotate(self) -> None:
        self._annotator.is_on, self._guessing.is_on = True, False
        self.go(self.moment)

    def go_on_annotating(self) -> None:
        """From the place of a draft's last change."""
        self.index, self.moment = self.study.last_change or (self.index, self.moment)
        self._transport.list_rounds(self.study.rounds)
        self.viewpoint.follow_round()
        self._leave_hidden_line()
        self.annotate()

    def _leave_hidden_line(self) -> None:
        """A side line plays cards that the game did not, so a seat starts outside it."""
        if self.viewer is not None:
            self.moment = self._main_line() or self.moment

    def _press(self, button: str) -> None:
        self._is_playing = button == "play" and not self._is_playing
        way = self.moment.past()[-2::-1] if button in STEPS_BACK else self.moment.onward()
        if button.startswith("stage"):
            way = [*(each for each in way if each.ends_stage), *way[-1:]]
        if way and (self._is_playing or button != "play"):
            self.go(way[-1 if button in ("first", "last") else 0])
        else:
            self.tell(None)

    def _go_to_move(self, count: int) -> None:
        self._is_playing = False
        self.go(self.moment.last.past()[: count + 1][-1])

    def _open(self, index: int) -> None:
        self.index = index
        self.viewpoint.follow_round()
        self.go(self.root)

    def _what_if(self) -> None:
        turn, viewer = self.moment.state.turn, self.viewer
        if turn is None:
            self.tell(Status(_("The round is over here. Go back a move or more first."), "shown"))
            return
        seat = turn if viewer is None or viewer == ONLOOKER else viewer
        # At a shared screen, the bots would play the other people's cards.
        needed = None if self.viewpoint.needs_agreement else seat
        self.viewpoint.require(needed, partial(self.play_on, self.moment, seat))

    def _toggle_sheet(self) -> None:
        self._shows_sheet = not self._shows_sheet
        self.refresh()

    def _save(self) -> None:
        def done(notice: Status) -> None:
            self.table.close_form()
            self.tell(notice)

        self.tell(None)
        self.table.open_form(lambda kit: SaveForm(kit, self.study, done, self.table.close_form).box)

    def _close(self, leave: Action) -> None:
        leave.run()
        self.table.drop_kit(self.kit)

    def _screen(self, scene: Scene) -> Screen:
        state, commentary, line = self.moment.state, self.commentary, self.moment.last.past()
        at = line.index(self.moment)
        self._transport.show_round(self.index, commentary.names, self.viewer)
        self._transport.show(state.rules, at, len(line) - 1, self._is_playing)
        hides_rest = self._guessing.is_on or self.viewer is not None
        self.moves.show(line, at, commentary, hides_rest, hides_answers=not self._annotator.is_on)
        screen = Screen(
            scene=scene,
            prompt=round_titles(self.study.rounds[: self.index + 1])[-1],
            status=self.notice or status_of(commentary, self.moment),
            actions=self._actions(),
            tools=self._tools(),
            note="".join(f"<p>{escape(error)}</p>" for error in self._errors()),
            sheet=self._score_sheet() if self._shows_sheet else "",
            bar=self._transport.box,
            aside=self.moves.box,
            then=self._next_by_itself(),
        )
        if self._annotator.is_on:
            screen = self._annotator.dress(screen)
        else:
            screen = self._coaching.dress(screen, may_tell_next=not self._guessing.is_on)
        return self.drafting.dress(screen)

    def _score_sheet(self) -> str:
        end = self.moment.state
        standing = next(islice(standings(self.study.records()), self.index, None))
        totals = standing.after(end) if standing else None
        return score_sheet.of_round(end, self.commentary.names, totals)

    def _errors(self) -> list[str]:
        if self.study.errors and self.viewer is not None:
            return [_("This file has mistakes. They may name cards, so they show with all hands.")]
        return [str(error) for error in self.study.errors[:MOST_ERRORS]]

    def _next_by_itself(self) -> tuple[float, Callable[[], None]] | None:
        if not self._is_playing:
            return None
        pause = pause_after(self.moment, self.commentary.is_folded(self.moment))
        return pause / self._transport.speed, partial(self.go, self.moment.children[0])

    def _main_line(self) -> Moment | None:
        """The move of the game in place of which the side line on show begins."""
        return next((each.others[0] for each in self.moment.past() if each.starts_side), None)

    def _actions(self) -> list[Action]:
        moment, main, actions = self.moment, self._main_line(), []
        if main:
            actions.append(Action(_("Back to the main line"), partial(self.go, main), True))
        others = (each for each in self.commentary.others(moment) if each is not main)
        actions += [Action(instead(each), partial(self.go, each)) for each in others]
        actions += self.viewpoint.actions()
        if not self._annotator.is_on:
            actions += self._guessing.actions()
        if moment.state.is_over:
            label = _("Back to the table") if self._shows_sheet else _("Score sheet")
            actions.append(Action(label, self._toggle_sheet))
            if not main and not self._annotator.is_on:
                actions.append(self._review())
            if not main and self.index + 1 < len(self.study.rounds):
                actions.append(Action(_("Next round"), partial(self._open, self.index + 1), True))
        return actions

    def _review(self) -> Action:
        """With all hands on show it is of any player, and from one seat of that seat alone."""
        seat = self.record.seat if self.viewer is None or self.viewer == ONLOOKER else self.viewer
        viewer = None if self.viewer is None else seat
        seats = seats_from(seat, len(self.record.start.hands)) if viewer is None else [seat]
        back = Action(_("Back to the replay"), self.refresh)
        record = partial(self.root.record, self.record)
        review = review_action(self.table, record, seats, back, viewer)
        return Action(review.label, partial(self.viewpoint.require, viewer, review.run))

    def _tools(self) -> list[Action]:
        save = partial(self.viewpoint.before_saving, self._save)
        tools = [Action(_("Save…"), save, self.study.is_changed)]
        if not self._annotator.is_on:
            watching = Action(_("What if?"), self._what_if), Action(_("Annotate"), self.annotate)
            tools = [*watching, *tools, *self._guessing.tools()]
        elif self._edit:
            tools.append(self._edit)
        tools += self.viewpoint.tools()
        if self._leave:
            close = partial(self.drafting.before_leaving, partial(self._close, self._leave))
            tools.append(Action(self._leave.label, close))
        return tools
